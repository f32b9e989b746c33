// What runtime.cpp needs from Linux and macOS. It keeps away from `read`, `write`, `open`, `dup`
// and `wait`, since the linker would take a solution's global of such a name for the function.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

namespace submitkit {

const int TICK_MICROSECONDS = 2000;
static int notes = -1;
static std::uintptr_t stack_base;

static bool get(int descriptor, void *data, std::size_t size) {
    iovec piece = {data, size};
    return readv(descriptor, &piece, 1) > 0;
}

static bool put(int descriptor, const void *data, std::size_t size) {
    iovec piece = {const_cast<void *>(data), size};
    return writev(descriptor, &piece, 1) > 0;
}

static void open_notes(const char *path) {
    notes = openat(AT_FDCWD, path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0600);
}

static void note(const char *text) { put(notes, text, std::strlen(text)); }

static int duplicate(int descriptor) { return fcntl(descriptor, F_DUPFD, 3); }

static double call_clock() { return double(std::clock()) / CLOCKS_PER_SEC; }

// Copies Linux's own account of this process, which has its memory and its stack.
static void note_usage() {
    char text[4096] = "";
    int file = openat(AT_FDCWD, "/proc/self/status", O_RDONLY);
    if (get(file, text, sizeof text - 1)) note(text);
}

struct Stack {
    std::uintptr_t addresses[MOST_FRAMES];
    int count;
};

static _Unwind_Reason_Code add_frame(_Unwind_Context *context, void *data) {
    Stack &stack = *static_cast<Stack *>(data);
    int is_exact = 0;
    std::uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    // A call returns to the instruction after it, which may belong to the next line.
    stack.addresses[stack.count++] = is_exact ? address : address - 1;
    return stack.count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void note_stack(const char *label) {
    Stack stack = {};
    _Unwind_Backtrace(add_frame, &stack);
    note_addresses(label, stack.addresses, stack.count);
}

// A frame that overflows the stack touches an address a little past the stack's limit.
static bool is_past_stack(void *address) {
    rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    std::uintptr_t depth = stack_base - reinterpret_cast<std::uintptr_t>(address);
    return depth > limit.rlim_cur / 2 && depth < limit.rlim_cur + (1u << 30);
}

static void last_word(int number, siginfo_t *info, void *) {
    note_usage();
    if (number == SIGSEGV && is_past_stack(info->si_addr)) note("too deep\n");
    note_stack("stack");
    raise(number);  // The handler is gone by now, so this ends the process.
}

// The launcher has turned core dumps off.
static void end_quietly_on_crash() {}

// Has the stack noted at a crash, and when the launcher asks a late run where it is.
static void note_last_stack() {
    static char spare[1 << 17];
    stack_t other = {};
    other.ss_sp = spare;
    other.ss_size = sizeof spare;
    sigaltstack(&other, nullptr);
    stack_base = reinterpret_cast<std::uintptr_t>(&other);
    struct sigaction action = {};
    action.sa_sigaction = last_word;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGUSR1, SIGXCPU})
        sigaction(number, &action, nullptr);
}

static void start_profiler() {
    struct sigaction action = {};
    action.sa_handler = [](int) { note_stack("tick"); };
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    sigaction(SIGPROF, &action, nullptr);
    itimerval timer = {{0, TICK_MICROSECONDS}, {0, TICK_MICROSECONDS}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

static double seconds(timeval time) { return time.tv_sec + time.tv_usec / 1e6; }

// Forks a run for each byte on the first pipe, and writes its status and its processor time to the
// second. Only the children return from here, so each constructs the user's globals anew.
static void serve(const char *pipes) {
    int requests, replies, status;
    char request;
    std::sscanf(pipes, "%d %d", &requests, &replies);
    while (get(requests, &request, 1)) {
        pid_t child = fork();
        if (child == 0) return;
        rusage used;
        if (child < 0 || wait4(child, &status, 0, &used) < 0) break;
        double time = seconds(used.ru_utime) + seconds(used.ru_stime);
        double reply[] = {double(status), time, double(used.ru_maxrss)};
        put(replies, reply, sizeof reply);
    }
    _exit(0);
}

}  // namespace submitkit
