// Package wire is the driver's end of the wire (checker/spec/wire.hpp). It is compiled once.
package wire

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"
	"os"
)

// A type is one of these, plus list for each list around it.
const (
	nothing = iota
	boolean
	integer
	realNumber
	character
	text
	linkedList
	tree
	naryTree
	list = 16
)

const (
	value = iota
	otherType
	cycle
)

var (
	order   = binary.LittleEndian
	in      []byte // what is left of the case
	out     []byte
	status  byte
	refusal string
)

// Serve has answer read each case and write its answer. It never returns.
func Serve(answer func()) {
	cases := bufio.NewReaderSize(os.NewFile(3, "cases"), 1<<16)
	answers := os.NewFile(4, "answers")
	var frame []byte
	receive := func(size int) {
		if size > len(frame) {
			frame = make([]byte, size)
		}
		in = frame[:size]
		if _, err := io.ReadFull(cases, in); err != nil {
			os.Exit(0)
		}
	}
	answers.Write(make([]byte, 4))
	for {
		receive(4)
		length := readCount()
		if length != math.MaxUint32 {
			receive(length)
			answerInFrame(answer)
		}
		if length == math.MaxUint32 || len(out) > 1<<16 {
			answers.Write(out)
			out = out[:0]
		}
	}
}

func answerInFrame(answer func()) {
	start := len(out)
	out, status = append(out, 0, 0, 0, 0, value), value
	answer()
	if status != value {
		out = append(append(out[:start+4], status), refusal...)
	}
	order.PutUint32(out[start:], uint32(len(out)-start-4))
}

// The first refusal in a case takes the place of its answer.
func refuse(reason byte, returned string) {
	if len(returned) > 100 {
		returned = returned[:100]
	}
	if status == value {
		status, refusal = reason, returned
	}
}

// Calls reads how many calls follow, which the answer repeats.
func Calls() int {
	out = append(out, in[:4]...)
	return readCount()
}

// Method reads a method's position, which the answer repeats.
func Method() byte {
	out = append(out, in[0])
	return take(1)[0]
}

func take(size int) (bytes []byte) {
	bytes, in = in[:size], in[size:]
	return
}

func readCount() int { return int(order.Uint32(take(4))) }

func readInteger(width byte) int64 {
	switch width {
	case 1:
		return int64(int8(take(1)[0]))
	case 2:
		return int64(int16(order.Uint16(take(2))))
	case 4:
		return int64(int32(order.Uint32(take(4))))
	}
	return int64(order.Uint64(take(8)))
}

func writeCount(count int, ofIntegers bool) {
	out = append(out, 0, 0, 0, 0)
	order.PutUint32(out[len(out)-4:], uint32(count))
	if ofIntegers {
		out = append(out, 8)
	}
}

func writeBits(bits uint64) {
	out = append(out, 0, 0, 0, 0, 0, 0, 0, 0)
	order.PutUint64(out[len(out)-8:], bits)
}

func writeBoolean(truth bool) {
	out = append(out, 0)
	if truth {
		out[len(out)-1] = 1
	}
}
