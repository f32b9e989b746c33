// Linked into every program, and at work before any of the user's code. It is built once, as C++11.
// These variables turn its parts on:
//
//     SUBMITKIT_NOTES     write down how the run went, in the file that notes.py reads
//     SUBMITKIT_SHOWN     flush each print, since someone is watching
//     SUBMITKIT_PROFILE   note the stack at each tick of a timer
//     SUBMITKIT_SERVE     fork a run for each request (see posix.hpp)
//
// A run's folder lies inside its record, so the record's files are in the folder above.
#undef __STRICT_ANSI__
#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <string>
#include <sys/stat.h>

namespace submitkit {

const int MOST_FRAMES = 64;
static void note(const char *text);

// Notes a line of addresses, the innermost first. A signal's handler may call this.
static void note_addresses(const char *label, const std::uintptr_t *addresses, int count) {
    char line[16 + 17 * MOST_FRAMES];
    char *end = line + std::strlen(std::strcpy(line, label));
    for (int i = 0; i < count; i++) {
        *end++ = ' ';
        for (int shift = 8 * sizeof *addresses - 4; shift >= 0; shift -= 4)
            *end++ = "0123456789abcdef"[addresses[i] >> shift & 15];
    }
    std::strcpy(end, "\n");
    note(line);
}

}  // namespace submitkit

#ifdef _WIN32
#include "windows.hpp"
#else
#include "posix.hpp"
#endif
#include "json.hpp"

namespace submitkit {

// Being tied to `cerr`, this is flushed before each error. It notes how far both streams have got,
// so that the kit can show them in their order.
struct OrderKeeper : std::streambuf {
    std::FILE *order = std::fopen("../order", "ab");

    int sync() override {
        struct stat out, err;
        if (order && fstat(1, &out) == 0 && fstat(2, &err) == 0) {
            std::fprintf(order, "%ld %ld\n", long(err.st_size), long(out.st_size));
            std::fflush(order);
        }
        return 0;
    }
};

static void show_prints() {
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    std::cerr.tie(new std::ostream(new OrderKeeper));
}

static void note_end() {
    // A `freopen` that fails closes its stream, though `cin` may read on all the same.
    if (fileno(stdin) < 0 || fileno(stdout) < 0) note("reopened\n");
    note_usage();
}

__attribute__((constructor(101))) static void start() {
    static std::ios_base::Init streams;
    if (const char *pipes = std::getenv("SUBMITKIT_SERVE")) serve(pipes);
    if (std::getenv("SUBMITKIT_SHOWN")) show_prints();
    end_quietly_on_crash();
    if (std::getenv("SUBMITKIT_NOTES")) {
        open_notes("../notes");
        note_usage();  // So far, its data is just its globals.
        note_last_stack();
        std::atexit(note_end);
    }
    if (std::getenv("SUBMITKIT_PROFILE")) start_profiler();
}

}  // namespace submitkit
