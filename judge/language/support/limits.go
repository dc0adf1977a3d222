// Makes endless recursion a stack overflow before it is too much memory.
package main

import (
	gauntletOs "os"
	gauntletDebug "runtime/debug"
	gauntletStrconv "strconv"
)

func init() {
	if kib, err := gauntletStrconv.Atoi(gauntletOs.Getenv("GAUNTLET_STACK_KIB")); err == nil {
		gauntletDebug.SetMaxStack(kib << 10)
	}
}
