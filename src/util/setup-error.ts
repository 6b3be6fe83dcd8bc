/** Something that whoever runs the program must put right. Its message says how, and is all that is shown. */
export class SetupError extends Error {}
