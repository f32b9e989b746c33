// Runs input after input in one Node, each in a fresh context, for relay.py.
// A program that needs more of Node than is here fails, and then gets a process for each input.
"use strict";
const { Console } = require("console");
const EventEmitter = require("events");
const fs = require("fs");
const { Readable, Writable } = require("stream");
const v8 = require("v8");
const vm = require("vm");
const { CALL, call, forget, isStdin, platform, settings, trace } = require("./judge.js");

const HARMLESS = ["assert", "buffer", "events", "os", "path", "readline", "util"];
// A new context has the language's own globals, and borrows these of Node's.
const NAMES = "Buffer TextDecoder TextEncoder performance setImmediate setTimeout structuredClone";
const BORROWED = Object.fromEntries(NAMES.split(" ").map((name) => [name, globalThis[name]]));
// The real standard streams carry the requests and the replies, so a program must not get at them.
const GUARDED_FS = new Proxy({}, {
  get: (_, name) => (file, ...rest) => {
    if (/^([012]|\/dev\/.*)$/.test(file)) throw new Error(`${name} is not served`);
    return fs[name](file, ...rest);
  },
});
const source = fs.readFileSync(settings.main, "utf8").replace(/^#!/, "//");
const program = new vm.Script(`(${forget})(${JSON.stringify(settings.lacks)});
  [JSON.parse, function (exports, require, module, __dirname) {${source}\n}]`);
let output = [];
let reply = { status: 0, text: "" }; // Once it is set, the process would have ended.
let ownProcess = new EventEmitter();
let bytesBefore = 0;

function usedBytes() {
  const { used_heap_size, external_memory } = v8.getHeapStatistics();
  return used_heap_size + external_memory;
}

function end(status, text = Buffer.concat(output)) {
  reply ??= { status, text };
}

function collector(chunks) {
  return new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });
}

function newProcess(input) {
  let stdin;
  const { env, hrtime, nextTick } = process;
  const argv = [process.argv[0], settings.main, ...(settings.generates ? [`${input}`] : [])];
  const own = { argv, env, hrtime, nextTick, platform, stderr: collector([]) };
  own.stdout = settings.is_called ? own.stderr : collector(output);
  own.exit = (status = 0) => {
    ownProcess.emit("exit", status);
    end(status, status ? "" : undefined);
    throw new Error("exit");
  };
  // A stream is slow to make, and most programs use none.
  const get = () => (stdin ??= Readable.from([input], { objectMode: false }));
  return Object.defineProperty(Object.assign(new EventEmitter(), own), "stdin", { get });
}

function newRequire(input) {
  let unread = input;
  // The default is for process.stdin.fd, which is not here.
  const readFileSync = (file = 0, options) => {
    if (!isStdin(file)) return GUARDED_FS.readFileSync(file, options);
    const [data, encoding] = [unread, options?.encoding ?? options];
    unread = Buffer.alloc(0);
    return typeof encoding === "string" ? data.toString(encoding) : data;
  };
  const own = { fs: { __proto__: GUARDED_FS, readFileSync }, process: ownProcess };
  return (name) => {
    const plain = name.replace("node:", "");
    return HARMLESS.includes(plain) ? require(plain) : own[plain];
  };
}

function run(input) {
  [output, reply, bytesBefore] = [[], null, usedBytes()];
  ownProcess = newProcess(input);
  const console = new Console(ownProcess.stdout, ownProcess.stderr);
  const globals = { ...BORROWED, console, process: ownProcess };
  const [parse, main] = program.runInNewContext(globals);
  globals[CALL] = (solution) => end(0, call(solution, input.toString(), parse));
  const module = { exports: {} };
  const ownRequire = Object.assign(newRequire(input), { main: module });
  main.call(module.exports, module.exports, ownRequire, module, ".");
}

function read(size) {
  const data = Buffer.alloc(size);
  for (let done = 0; done < size; ) {
    const count = fs.readSync(0, data, done, size - done);
    if (count === 0) process.exit();
    done += count;
  }
  return data;
}

function replyAndGoOn() {
  const [head, text] = [Buffer.alloc(12), Buffer.from(reply.text)];
  head.writeInt32BE(reply.status);
  head.writeInt32BE(Math.round((usedBytes() - bytesBefore) / 1024), 4);
  head.writeInt32BE(text.length, 8);
  fs.writeFileSync(1, Buffer.concat([head, text]));
  run(read(read(4).readInt32BE()));
}

process.on("uncaughtException", (error) => end(1, trace(error)));
// This comes whenever a run has nothing left to wait for.
process.on("beforeExit", () => {
  setImmediate(replyAndGoOn);
  if (!reply) ownProcess.emit("exit", 0);
  end(0);
});
