// The file of Export Records and Import Records: a download and a file input, which every host and browser has.

/** Answers the host's requests for files. */
export function listenForFiles(): void {}
