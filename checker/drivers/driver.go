// Calls a Go function; gauntlet_protocol.h has the protocol. The judge puts the function's name in
// place of the one in capitals.
package main

import (
	gauntletBufio "bufio"
	gauntletFmt "fmt"
	gauntletIo "io"
	gauntletOs "os"
)

func init() {
	in := gauntletBufio.NewReaderSize(gauntletOs.NewFile(3, "cases"), 1<<16)
	out := gauntletBufio.NewWriter(gauntletOs.NewFile(4, "answers"))
	out.WriteString("ready\n")
	out.Flush()
	var buffer [256]byte
	take := func(count int) []byte {
		if _, err := gauntletIo.ReadFull(in, buffer[:count]); err != nil {
			gauntletOs.Exit(0)
		}
		return buffer[:count]
	}
	for {
		rows := int(take(1)[0])
		if rows == 0 {
			out.Flush()
			continue
		}
		columns := int(take(1)[0])
		health := int(take(1)[0])
		grid := make([][]int, rows)
		for row := range grid {
			grid[row] = make([]int, columns)
			for column, cell := range take(columns) {
				grid[row][column] = int(cell)
			}
		}
		switch result := interface{}(GAUNTLET_FUNCTION(grid, health)).(type) {
		case bool:
			gauntletFmt.Fprintln(out, result)
		default:
			gauntletFmt.Fprintf(out, "!a value of type %T\n", result)
		}
	}
}
