"""Running the kit in a process that is forked from one which has imported it already.

Most runs in the tests are so short that the imports would be half of their time. The process gets
its own folder, variables, session and pipes, as one from a shell would.
"""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

PRELOADED = [f"submitkit.cli.{name}" for name in ("options", "test", "copy", "stress", "run")]
PRELOADED += ["submitkit.languages.python.lint", "submitkit.statement.checkers"]
SECONDS = 120


def run_forked(arguments, stdin, cwd, env, settings):
    """Return the exit status, the output and the errors. `settings` is code to run first."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    (their_in, our_in), (our_out, their_out), (our_err, their_err) = (
        context.Pipe(duplex=False) for _ in range(3)
    )
    theirs = their_in, their_out, their_err
    process = context.Process(target=_be_the_kit, args=(arguments, theirs, cwd, env, settings))
    process.start()
    for end in theirs:
        end.close()
    with ThreadPoolExecutor(3) as threads:
        threads.submit(_write, our_in, stdin)
        reading = [threads.submit(_read, end) for end in (our_out, our_err)]
        try:
            out, err = (one.result(SECONDS) for one in reading)
            process.join(SECONDS)
        finally:
            process.kill()
    return process.exitcode, out, err


def _write(end, data):
    with end, open(end.fileno(), "wb", closefd=False) as pipe:
        pipe.write(data)


def _read(end):
    with end, open(end.fileno(), "rb", closefd=False) as pipe:
        return pipe.read()


def _be_the_kit(arguments, streams, cwd, env, settings):
    from submitkit import cli

    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for number, (end, name) in enumerate(zip(streams, ("stdin", "stdout", "stderr"))):
        os.dup2(end.fileno(), number)
        end.close()
        stream = os.fdopen(number, "w" if number else "r", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})
    sys.argv = ["submitkit", *arguments]
    exec(settings, {})
    sys.exit(cli.main())
