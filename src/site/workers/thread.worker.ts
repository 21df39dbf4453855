// One thread of a count or a batch.
import { serveJob } from "../../fast/thread.js";

serveJob(self);
