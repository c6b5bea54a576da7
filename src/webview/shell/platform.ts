// The player's operating system, which decides the chords.

export const IS_MAC = navigator.userAgent.includes('Mac');
