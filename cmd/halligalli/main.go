// Halligalli is a Halli Galli table: on a Raspberry Pi with arcade bells, or simulated on a laptop.
package main

import (
	"context"
	"os"

	"halligalli/firmware"
)

func main() {
	os.Exit(firmware.Main(context.Background(), os.Args[1:]))
}
