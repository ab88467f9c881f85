/** A fault that whoever runs the command can mend. It is printed as it is, without a stack. */
export class CommandError extends Error {}
