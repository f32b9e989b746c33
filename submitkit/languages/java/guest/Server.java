package submitkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Runs input after input in one JVM, for relay.py. An instance is the run of one input. */
public final class Server implements Thread.UncaughtExceptionHandler {
    private static final boolean GENERATES = Boolean.getBoolean("submitkit.generates");
    private static volatile Server current;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final long bytesBefore = usedBytes();
    private byte[] reply; // Once it is set, the process would have ended.
    private int status;

    public static void main(String[] arguments) throws IOException, InterruptedException {
        DataInputStream requests = new DataInputStream(System.in);
        OutputStream pipe = new FileOutputStream(FileDescriptor.out);
        DataOutputStream replies = new DataOutputStream(new BufferedOutputStream(pipe));
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        Server run = new Server();
        run.end(0, new byte[0]);
        while (true) {
            replies.writeInt(run.status);
            replies.writeInt((int) ((usedBytes() - run.bytesBefore) >> 10));
            replies.writeInt(run.reply.length);
            replies.write(run.reply);
            replies.flush();
            byte[] input = new byte[requests.readInt()];
            requests.readFully(input);
            System.setErr(nowhere);
            current = run = new Server();
            run.answer(input);
        }
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** Stands in for System.exit (see classfile.py). What a `finally` prints after it is lost. */
    public static void exit(int status) {
        current.end(status, status == 0 ? current.output.toByteArray() : new byte[0]);
        throw new Error();
    }

    private void answer(byte[] input) throws InterruptedException {
        // These have the same buffers as the real streams, so what is never flushed is lost.
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
        System.setOut(new PrintStream(new BufferedOutputStream(output), true, UTF_8));
        Thread.setDefaultUncaughtExceptionHandler(this);
        String[] arguments = GENERATES ? new String[] {new String(input, UTF_8)} : new String[0];
        try {
            Runner.start(new Loader(), arguments);
        } catch (Throwable error) {
            uncaughtException(Thread.currentThread(), error);
        }
        Thread.interrupted();
        while (!Runner.IS_CALLED && hasWaitedForAThread()) {}
        end(0, output.toByteArray());
    }

    private static boolean hasWaitedForAThread() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount()];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) {
                threads[i].join();
                return true;
            }
        }
        return false;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (reply == null) end(1, Notes.trace(error).getBytes(UTF_8));
    }

    private synchronized void end(int status, byte[] reply) {
        if (this.reply != null) return;
        this.status = status;
        this.reply = reply;
    }

    /** Each run has its own, so that it finds every static field fresh. */
    private static final class Loader extends ClassLoader {
        private static final Map<String, byte[]> CLASSES = new HashMap<>();

        static {
            Path folder = Path.of(System.getProperty("submitkit.classes"));
            try {
                for (Object found : Files.walk(folder).toArray()) {
                    String path = folder.relativize((Path) found).toString();
                    if (!path.endsWith(".class")) continue;
                    String name = path.replaceFirst(".class$", "").replaceAll("[/\\\\]", ".");
                    CLASSES.put(name, Files.readAllBytes((Path) found));
                }
            } catch (IOException error) {
                throw new IllegalStateException(error);
            }
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
            // Asking the parent first, as is usual, would cost an exception for each class.
            byte[] bytes = CLASSES.get(name);
            if (bytes == null) return super.loadClass(name, resolves);
            synchronized (this) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        }
    }
}
