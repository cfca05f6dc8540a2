//go:build rig

package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"golang.org/x/sys/unix"

	"halligalli/hal/pi/internal/kms"
)

// flipPages flips at random moments without drawing, and prints "STAMP flip" for each.
func flipPages() error {
	port, found := kms.Find("/")
	if !found {
		return kms.ErrUnplugged
	}
	file, err := os.OpenFile(port.Card, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	output, err := kms.Open(file, port)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		pause := unix.NsecToTimespec(random.Int64N(int64(output.FrameInterval())))
		_ = unix.Nanosleep(&pause, nil) // time.Sleep would take whole milliseconds
		asked := now()
		_, flipErr := output.Flip()
		err = errors.Join(err, flipErr)
		fmt.Printf("%d flip\n", asked)
	}
	return err
}
