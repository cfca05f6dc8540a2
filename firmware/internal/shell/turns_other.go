//go:build !linux

package shell

// takeLongTurns has nothing to do on a laptop, which has cores to spare.
func takeLongTurns() {}
