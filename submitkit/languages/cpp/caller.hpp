// Calls a C++ `solution` as Programmers would: JSON arguments in, the result out as JSON.
// The compiler deduces the signature. This goes before the published code, out of the reach of its
// macros, and includes as little as it can, so as to take none of its names.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace submitkit {

inline int peek() {
    if (std::scanf(" ") == EOF) return EOF;
    return std::ungetc(std::getchar(), stdin);
}

inline bool take(char wanted) { return peek() == wanted && std::getchar(); }

inline void need(bool holds) {
    if (holds) return;
    std::fputs("the arguments do not fit the signature of solution\n", stderr);
    std::_Exit(1);
}

inline void append_escape(std::string &text) {
    int letter = std::getchar();
    std::size_t known = std::string("bfnrt").find(char(letter));
    if (letter != 'u') return text.push_back(known < 5 ? "\b\f\n\r\t"[known] : char(letter));
    unsigned code, low;
    need(std::scanf("%4x", &code) == 1);
    if (code >> 10 == 0x36 && std::scanf("\\u%4x", &low) == 1)  // a surrogate pair
        code = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);  // bytes of UTF-8
    text.push_back(char("\x00\xc0\xe0\xf0"[more] | code >> 6 * more));
    while (more--) text.push_back(char(0x80 | (code >> 6 * more & 0x3f)));
}

template <class T> T read() {
    T value{};
    if constexpr (std::is_same<T, bool>::value) {
        char word[6] = "";
        need(std::scanf(" %5[aeflrstu]", word) == 1);
        value = word[0] == 't';
    } else if constexpr (std::is_same<T, char>::value) {
        value = read<std::string>().at(0);
    } else if constexpr (std::is_arithmetic<T>::value) {
        char digits[400] = "";
        need(std::scanf(" %399[-+.0-9eE]", digits) == 1);
        if constexpr (std::is_floating_point<T>::value) value = T(std::stold(digits));
        else if constexpr (std::is_signed<T>::value) value = T(std::stoll(digits));
        else value = T(std::stoull(digits));
        if constexpr (std::is_integral<T>::value) need(std::to_string(value) == digits);
    } else if constexpr (std::is_same<T, std::string>::value) {
        need(take('"'));
        for (int c; (c = std::getchar()) != '"' && c != EOF;)
            c == '\\' ? append_escape(value) : value.push_back(char(c));
    } else {
        need(take('['));
        while (!take(']')) {
            value.push_back(read<typename T::value_type>());
            take(',');
        }
    }
    return value;
}

template <class T> std::string json(const T &value) {
    char text[48];
    if constexpr (std::is_same<T, bool>::value) {
        return value ? "true" : "false";
    } else if constexpr (std::is_same<T, char>::value) {
        return json(std::string(1, value));
    } else if constexpr (std::is_integral<T>::value) {
        return std::to_string(value);
    } else if constexpr (std::is_floating_point<T>::value) {
        std::snprintf(text, sizeof text, "%.16e", double(value));
        return text;
    } else if constexpr (std::is_same<T, std::string>::value) {
        std::string quoted = "\"";
        for (unsigned char c : value) {
            std::snprintf(text, sizeof text, c < 32 || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
            quoted += text;
        }
        return quoted + '"';
    } else {
        std::string items;
        for (const typename T::value_type &item : value) items += ", " + json(item);
        return "[" + items.erase(0, 2) + "]";
    }
}

// std::apply is C++17's, and older code builds only as C++14.
template <class Function, class Tuple, std::size_t... Places>
auto spread(Function solution, Tuple &arguments, std::index_sequence<Places...>) {
    return solution(std::get<Places>(arguments)...);
}

// The result follows a byte that marks it off from whatever the solution printed. Leaving at once
// keeps anything that is still in a buffer from following it.
template <class Result, class... Parameters> void call(Result (*solution)(Parameters...)) {
    std::tuple<std::decay_t<Parameters>...> arguments{read<std::decay_t<Parameters>>()...};
    need(peek() == EOF);
    std::string result = json<std::decay_t<Result>>(
        spread(solution, arguments, std::index_sequence_for<Parameters...>()));
    std::printf("\x01%s\n", result.c_str());
    std::fflush(stdout);
    std::_Exit(0);
}

}  // namespace submitkit
