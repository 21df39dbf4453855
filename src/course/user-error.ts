/** A problem that the user can put right. The command prints its message alone, and exits with 2. */
export class UserError extends Error {}
