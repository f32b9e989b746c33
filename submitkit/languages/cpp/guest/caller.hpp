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

template <class T> T read() {
    T value{};
    if constexpr (std::is_same<T, bool>::value) {
        value = read_bool();
    } else if constexpr (std::is_same<T, char>::value) {
        std::string text = read_text();
        need(text.size() == 1);
        value = text[0];
    } else if constexpr (std::is_integral<T>::value) {
        value = T(read_integer(sizeof(T), std::is_signed<T>::value));
    } else if constexpr (std::is_floating_point<T>::value) {
        value = T(read_real());
    } else if constexpr (std::is_same<T, std::string>::value) {
        value = read_text();
    } else {
        need(take('['));
        while (!take(']')) {
            value.push_back(read<typename T::value_type>());
            take(',');
        }
        value.shrink_to_fit();  // Spare room would hide a read past the end.
    }
    return value;
}

template <class T> std::string json(const T &value) {
    if constexpr (std::is_same<T, bool>::value) {
        return value ? "true" : "false";
    } else if constexpr (std::is_same<T, char>::value) {
        return text_json(std::string(1, value));
    } else if constexpr (std::is_integral<T>::value) {
        return std::to_string(value);
    } else if constexpr (std::is_floating_point<T>::value) {
        return real_json(double(value));
    } else if constexpr (std::is_convertible<T, std::string>::value) {
        return text_json(value);
    } else {
        std::string items;
        for (const typename T::value_type &item : value) items += ", " + json(item);
        return "[" + items.erase(0, 2) + "]";
    }
}

// std::apply is C++17's, and older code builds only as C++14.
template <class Result, class... Parameters, std::size_t... Places>
void call_with(Result (*solution)(Parameters...), std::index_sequence<Places...>) {
    std::tuple<std::decay_t<Parameters>...> arguments{read<std::decay_t<Parameters>>()...};
    begin_call();
    auto result = solution(std::forward<Parameters>(std::get<Places>(arguments))...);
    end_call();
    send_result(result_descriptor, json(result));
}

template <class Result, class... Parameters> void call(Result (*solution)(Parameters...)) {
    call_with(solution, std::index_sequence_for<Parameters...>());
}

}  // namespace submitkit
