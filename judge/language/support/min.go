// Built in from Go 1.21 on.
package main

func min[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64 | ~string](best T, others ...T) T {
	for _, other := range others {
		if other < best {
			best = other
		}
	}
	return best
}
