export const BAD_INPUT = 2;

/** What a shell reports for a program ended by Ctrl-C. */
export const INTERRUPTED = 130;
