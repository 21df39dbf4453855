// A Jupyter front end without a screen: starts a kernel, and talks to it as JupyterLab would.
import { spawn, type ChildProcess } from "node:child_process";
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Dealer, Subscriber } from "zeromq";
import { addOutput, type CellOutput } from "../cells/outputs.js";
import { commandScript } from "../course/package-root.js";

const DELIMITER = "<IDS|MSG>";
const CHANNELS = ["shell", "control", "iopub", "stdin", "hb"] as const;
const OUTPUT_TYPES = new Set(["stream", "display_data", "execute_result", "error"]);

interface Response {
  reply: { status: string; [field: string]: unknown };
  outputs: CellOutput[];
}

/** A request is over when it has its reply and the kernel has gone idle, in either order. */
interface Pending extends Partial<Response> {
  outputs: CellOutput[];
  idle: boolean;
  resolve(response: Response): void;
}

export interface KernelOptions {
  cwd: string;
  /** Node's arguments, up to the connection file. The default is the course's kernel. */
  args?: string[];
}

export class KernelClient {
  private readonly key = randomUUID();
  private readonly folder = mkdtempSync(join(tmpdir(), "backtrack-kernel-"));
  private readonly pending = new Map<string, Pending>();
  private readonly sockets = {
    shell: new Dealer({ linger: 0, sendTimeout: 0, reconnectInterval: 10 }),
    control: new Dealer({ linger: 0, sendTimeout: 0, reconnectInterval: 10 }),
    iopub: new Subscriber({ linger: 0, receiveHighWaterMark: 0, reconnectInterval: 10 }),
  };
  private exited!: Promise<never>;
  process!: ChildProcess;

  static async start(options: KernelOptions): Promise<KernelClient> {
    const client = new KernelClient();
    await client.connect(options);
    return client;
  }

  execute(code: string, options: object = {}): Promise<Response> {
    return this.request("execute_request", { code, silent: false, ...options });
  }

  interrupt(): Promise<Response> {
    return this.request("interrupt_request", {}, "control");
  }

  request(type: string, content: object, via: "shell" | "control" = "shell"): Promise<Response> {
    const id = randomUUID();
    const date = new Date().toISOString();
    const header = { msg_id: id, msg_type: type, session: "headless", username: "", date };
    const parts = [{ ...header, version: "5.3" }, {}, {}, content].map((part) =>
      JSON.stringify(part),
    );
    const signature = createHmac("sha256", this.key).update(parts.join("")).digest("hex");
    const response = new Promise<Response>((resolve, reject) => {
      this.pending.set(id, { outputs: [], idle: false, resolve });
      this.sockets[via].send([DELIMITER, signature, ...parts]).catch(reject);
    });
    return Promise.race([response, this.exited]);
  }

  async close(): Promise<void> {
    this.process.kill("SIGKILL");
    await this.exited.catch(() => {});
    for (const socket of Object.values(this.sockets)) socket.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async connect({ cwd, args = [commandScript, "kernel"] }: KernelOptions): Promise<void> {
    const ports = await freePorts();
    const file = join(this.folder, "connection.json");
    const settings = { ip: "127.0.0.1", transport: "tcp", signature_scheme: "hmac-sha256" };
    writeFileSync(file, JSON.stringify({ ...settings, ...ports, key: this.key }));
    this.process = spawn(process.execPath, [...args, file], {
      cwd,
      env: { ...process.env, JPY_PARENT_PID: String(process.pid) },
      stdio: ["ignore", "ignore", "inherit"],
    });
    this.exited = once(this.process, "exit").then(([code, signal]) => {
      throw new Error(`The kernel exited (${signal ?? code})`);
    });
    this.sockets.iopub.subscribe();
    for (const [channel, socket] of Object.entries(this.sockets)) {
      socket.connect(`tcp://127.0.0.1:${ports[`${channel}_port`]}`);
      void this.listen(socket);
    }
    // A subscriber misses what is published before it has connected, so ask until it hears.
    const attempts: Promise<Response>[] = [];
    do attempts.push(this.request("kernel_info_request", {}));
    while (!(await Promise.race([...attempts, sleep(100)])));
  }

  private async listen(socket: AsyncIterable<Buffer[]>): Promise<void> {
    for await (const frames of socket) {
      const start = frames.findIndex((frame) => frame.toString() === DELIMITER) + 2;
      const [header, parent, , content] = frames
        .slice(start, start + 4)
        .map((frame) => JSON.parse(frame.toString()));
      const request = this.pending.get(parent.msg_id);
      if (!request) continue;
      if (header.msg_type.endsWith("_reply")) request.reply = content;
      else if (header.msg_type === "status") request.idle = content.execution_state === "idle";
      else if (OUTPUT_TYPES.has(header.msg_type)) {
        addOutput(request.outputs, { output_type: header.msg_type, ...content });
      }
      if (request.reply && request.idle) {
        this.pending.delete(parent.msg_id);
        request.resolve({ reply: request.reply, outputs: request.outputs });
      }
    }
  }
}

async function freePorts(): Promise<Record<string, number>> {
  const servers = CHANNELS.map(() => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return Object.fromEntries(CHANNELS.map((channel, i) => [`${channel}_port`, ports[i]]));
}
