// The parts of caller.hpp that do not depend on a signature: reading and writing JSON.

namespace submitkit {

static const char *cursor;
static double call_began;

// Returns the next letter of the arguments that is no space. They are read when first asked for.
static char peek() {
    static std::string arguments;
    if (!cursor) {
        char block[1 << 14];
        while (std::size_t size = std::fread(block, 1, sizeof block, stdin))
            arguments.append(block, size);
        cursor = arguments.c_str();
    }
    cursor += std::strspn(cursor, " \t\r\n");
    return *cursor;
}

bool take(char wanted) { return peek() == wanted && ++cursor; }

void need(bool holds) {
    if (holds) return;
    std::string value(cursor, std::min<std::size_t>(std::strcspn(cursor, ",\n"), 40));
    note(("misfit " + value + "\n").c_str());
    if (!std::getenv("SUBMITKIT_NOTES"))  // command.py knows these words, and translates them.
        std::fputs("the arguments do not fit the signature of solution\n", stderr);
    std::_Exit(1);
}

bool read_bool() {
    bool value = peek() == 't';
    need(value || peek() == 'f');
    cursor += std::strlen(value ? "true" : "false");
    return value;
}

long long read_integer(int bytes, bool is_signed) {
    bool is_negative = peek() == '-';
    char *end;
    errno = 0;
    unsigned long long size = std::strtoull(cursor + is_negative, &end, 10);
    unsigned long long most = ~0ULL >> (64 - 8 * bytes + is_signed);
    bool fits = is_negative ? is_signed && size <= most + 1 : size <= most;
    need(fits && !errno && end > cursor && *end != '.' && *end != 'e');
    cursor = end;
    return static_cast<long long>(is_negative ? 0 - size : size);
}

double read_real() {
    char *end;
    peek();
    double value = std::strtod(cursor, &end);
    need(end > cursor);
    cursor = end;
    return value;
}

static unsigned read_code() {
    cursor += 4;
    return std::stoul(std::string(cursor - 4, 4), nullptr, 16);
}

static void append_escape(std::string &text) {
    char letter = *cursor++;
    std::size_t known = std::string("bfnrt").find(letter);
    if (letter != 'u') return text.push_back(known < 5 ? "\b\f\n\r\t"[known] : letter);
    unsigned code = read_code();
    if (code >> 10 == 0x36 && std::strncmp(cursor, "\\u", 2) == 0) {  // a surrogate pair
        cursor += 2;
        code = 0x10000 + ((code & 0x3ff) << 10) + (read_code() & 0x3ff);
    }
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);  // bytes of UTF-8
    text.push_back(char("\x00\xc0\xe0\xf0"[more] | code >> 6 * more));
    while (more--) text.push_back(char(0x80 | (code >> 6 * more & 0x3f)));
}

std::string read_text() {
    std::string text;
    need(take('"'));
    for (char letter; (letter = *cursor++) != '"';)
        letter == '\\' ? append_escape(text) : text.push_back(letter);
    text.shrink_to_fit();
    return text;
}

std::string real_json(double value) {
    char text[32];
    std::snprintf(text, sizeof text, "%.16e", value);
    return text;
}

std::string text_json(const std::string &text) {
    std::string quoted = "\"";
    for (unsigned char letter : text) {
        char escape[8] = {char(letter)};
        if (letter < 32 || letter == '"' || letter == '\\')
            std::snprintf(escape, sizeof escape, "\\u%04x", letter);
        quoted += escape;
    }
    return quoted + '"';
}

// Sends what is printed to standard error, and returns a descriptor for the result.
int divert_prints() {
    int descriptor = duplicate(1);
    dup2(2, 1);
    return descriptor;
}

void begin_call() {
    need(peek() == '\0');
    call_began = call_clock();
}

void end_call() {
    char line[48];
    std::snprintf(line, sizeof line, "call %.7f\n", call_clock() - call_began);
    note(line);
}

void send_result(int descriptor, const std::string &json) {
    std::fflush(stdout);
    std::FILE *file = fdopen(descriptor, "wb");
    std::fputs((json + "\n").c_str(), file);
    std::fclose(file);
}

}  // namespace submitkit
