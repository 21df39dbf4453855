// One thread of a count or a batch. The page sends it the port of the pool that it serves.
import { serveJob } from "../../fast/thread.js";

addEventListener("message", ({ ports }) => serveJob(ports[0]));
