// How each system names the files of a download, read back into whose file each is.
import type { System } from "../results.js";

/** What one path in a download says. */
export interface Origin {
  system?: System;
  id: string;
  name: string;
  /** The path that the student gave the file. It is empty for a Blackboard receipt. */
  ownPath: string;
  /** Of two answers in one series, the one whose order sorts later replaces the other. */
  attempt?: { series: string; order: string };
  /** The clock on the institution's wall, as 2027-03-01T23:59:00. */
  submitted?: string;
  isLate?: boolean;
  /** The name under which the system takes a file back as feedback. */
  returnAs?: string;
}

const CANVAS = /^([^/]*?)(_LATE|_late)?_(\d+)_(?:(\d+)_([^/]+)|((?:text|link)\.html))$/;
const CANVAS_ANONYMOUS = /^()(LATE_)?(anon_[a-zA-Z0-9]+)_(?:(\d+)_([^/]+)|((?:text|link)\.html))$/;
/** The number is a participant's or a group's. The default group has none. */
const MOODLE = /^([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_?\/|_)(.*)$/s;
const BLACKBOARD = /^([^/]+_[^/]+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)$/s;

export function fromCanvas(path: string): Origin | undefined {
  const match = CANVAS_ANONYMOUS.exec(path) ?? CANVAS.exec(path);
  if (!match) return undefined;
  const [, name, late, id, attachment, file, entry] = match;
  const origin = { system: "canvas", id, name: name || id, isLate: Boolean(late) } as const;
  if (!attachment) return { ...origin, ownPath: entry };
  // A file that is handed in again gains "-1", and a higher attachment number.
  const series = file.toLowerCase().replace(/-\d+(?=\.|$)/, "");
  const attempt = { series, order: attachment.padStart(20, "0") };
  return { ...origin, ownPath: file, attempt, returnAs: name ? path : undefined };
}

export function fromMoodle(path: string): Origin | undefined {
  const match = MOODLE.exec(path);
  if (!match) return undefined;
  const [, name, id, ownPath] = match;
  // Moodle finds the number after the first underscore.
  const folder = `${name.replaceAll("_", " ")}_${id}_assignsubmission_file_`;
  const returnAs = id && `${folder}/feedback.html`;
  return { system: "moodle", id: id ?? name, name, ownPath, returnAs };
}

/**
 * The id is still "<assignment>_<username>". Both may hold underscores, so that only the receipt,
 * or the rest of the class, can tell where one ends.
 */
export function fromBlackboard(path: string): Origin | undefined {
  const match = BLACKBOARD.exec(path);
  if (!match) return undefined;
  const [, id, day, time, ownPath = ""] = match;
  const submitted = `${day}T${time.replaceAll("-", ":")}`;
  const attempt = { series: "", order: submitted };
  return { system: "blackboard", id, name: id, ownPath, attempt, submitted };
}

/** One folder or one archive a student. */
export function fromFolders(path: string): Origin | undefined {
  const [, folder, inside] = /^([^/]+)\/(.*)$/s.exec(path) ?? [];
  if (folder !== undefined) return { id: folder, name: folder, ownPath: inside };
  const [, id] = /^(.+?)\.(zip|rar|7z|tgz|tar|tar\.gz)$/is.exec(path) ?? [];
  return id === undefined ? undefined : { id, name: id, ownPath: path };
}
