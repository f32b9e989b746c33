// Calls a C++ `solution` as Programmers would: JSON arguments in, the result out as JSON.
// The compiler deduces the signature. This goes before the user's code, out of the reach of its
// macros, and includes as little as it can, so as to take none of its names. What is only declared
// here is in json.hpp, which is compiled once.
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace submitkit {

int divert_prints();
void begin_call();
void end_call();
void send_result(int descriptor, const std::string &json);

bool take(char wanted);
void need(bool holds);
bool read_bool();
long long read_integer(int bytes, bool is_signed);
double read_real();
std::string read_text();
std::string real_json(double value);
std::string text_json(const std::string &text);

// This comes before the constructors of the user's globals, which may print too.
static const int result_descriptor = divert_prints();

template <class T> using If = typename std::enable_if<T::value, int>::type;

inline void parse(bool &value) { value = read_bool(); }
inline void parse(std::string &value) { value = read_text(); }
inline void parse(char &value) { value = read_text()[0]; }

template <class T, If<std::is_integral<T>> = 0> void parse(T &value) {
    value = T(read_integer(sizeof(T), std::is_signed<T>::value));
}

template <class T, If<std::is_floating_point<T>> = 0> void parse(T &value) {
    value = T(read_real());
}

template <class T> void parse(std::vector<T> &items) {
    need(take('['));
    while (!take(']')) {
        T item{};
        parse(item);
        items.push_back(std::move(item));
        take(',');
    }
    items.shrink_to_fit();  // Spare room would hide a read past the end.
}

template <class T> T parsed() {
    T value{};
    parse(value);
    return value;
}

inline std::string json(bool value) { return value ? "true" : "false"; }
inline std::string json(const std::string &value) { return text_json(value); }
inline std::string json(const char *value) { return text_json(value); }
inline std::string json(char value) { return text_json(std::string(1, value)); }

template <class T, If<std::is_integral<T>> = 0> std::string json(T value) {
    return std::to_string(value);
}

template <class T, If<std::is_floating_point<T>> = 0> std::string json(T value) {
    return real_json(double(value));
}

template <class List, class Item = typename List::value_type> std::string json(const List &list) {
    std::string items;
    for (const Item &item : list) items += ", " + submitkit::json(item);
    return "[" + items.erase(0, 2) + "]";
}

// std::apply is C++17's, and older code and compilers have only C++14.
template <class Result, class... Parameters, std::size_t... Places>
void call_with(Result (*solution)(Parameters...), std::index_sequence<Places...>) {
    std::tuple<std::decay_t<Parameters>...> arguments{parsed<std::decay_t<Parameters>>()...};
    begin_call();
    auto result = solution(std::forward<Parameters>(std::get<Places>(arguments))...);
    end_call();
    send_result(result_descriptor, submitkit::json(result));
}

template <class Result, class... Parameters> void call(Result (*solution)(Parameters...)) {
    call_with(solution, std::index_sequence_for<Parameters...>());
}

}  // namespace submitkit
