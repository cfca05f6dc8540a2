//go:build rig

// Baseline watches the six bells in one of the usual ways, for the benchmark to compare the table with.
// For each closing that it sees it prints "STAMP seen seat=N": the lowest stamp would win.
// "baseline wire PIXELS" instead sends cards and does nothing else, as a lower bound for the time on the wire.
// "baseline flip" does the same for a television's pages.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"github.com/warthog618/go-gpiocdev"
	"golang.org/x/sys/unix"
	"periph.io/x/conn/v3/driver/driverreg"
	"periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/gpio/gpioreg"
	_ "periph.io/x/host/v3/gpioioctl" // host.Init would also map a Pi's registers, which the rig lacks

	"halligalli/hal"
)

const chip = "gpiochip0"

var methods = map[string]func(pins []int) error{"wait": waitForEdge, "debounce": kernelDebounce, "scan": scan}

func main() {
	wiring, err := hal.DefaultWiring(hal.Panels()[0])
	if err != nil {
		log.Fatal(err)
	}
	pins := make([]int, hal.Seats)
	for i := range pins {
		pins[i] = int(wiring.Buttons[hal.Bell(i+1)])
	}
	args := os.Args[1:]
	switch {
	case len(args) == 1 && methods[args[0]] != nil:
		err = methods[args[0]](pins)
	case len(args) == 2 && args[0] == "wire":
		err = sendCards(wiring.Display, args[1])
	case len(args) == 1 && args[0] == "flip":
		err = flipPages()
	default:
		log.Fatal("usage: baseline wait|debounce|scan|flip|wire PIXELS")
	}
	if err != nil {
		log.Fatal(err)
	}
	time.Sleep(hal.Never)
}

// now reads the clock behind time.Now, with the zero of the board's log.
func now() time.Duration {
	var clock unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_MONOTONIC, &clock); err != nil {
		log.Fatal(err)
	}
	return time.Duration(clock.Nano())
}

func report(bell int, stamp time.Duration) {
	fmt.Printf("%d seen seat=%d\n", stamp, bell+1)
}

// waitForEdge gives each bell a goroutine, which reads the clock when periph wakes it.
func waitForEdge(pins []int) error {
	if _, err := driverreg.Init(); err != nil {
		return err
	}
	for bell, number := range pins {
		pin := gpioreg.ByName(fmt.Sprint("GPIO", number))
		if pin == nil {
			return fmt.Errorf("periph finds no GPIO%d", number)
		}
		if err := pin.In(gpio.PullUp, gpio.FallingEdge); err != nil {
			return err
		}
		go func() {
			for pin.WaitForEdge(0) {
				report(bell, now())
			}
		}()
	}
	return nil
}

// kernelDebounce trusts the kernel's stamps after its own debounce of 5 ms.
func kernelDebounce(pins []int) error {
	_, err := gpiocdev.RequestLines(chip, pins, gpiocdev.WithPullUp, gpiocdev.WithFallingEdge,
		gpiocdev.WithDebounce(5*time.Millisecond),
		gpiocdev.WithEventHandler(func(e gpiocdev.LineEvent) { report(slices.Index(pins, e.Offset), e.Timestamp) }))
	return err
}

// scan reads the bells in turn every 20 ms.
func scan(pins []int) error {
	lines, err := gpiocdev.RequestLines(chip, pins, gpiocdev.AsInput, gpiocdev.WithPullUp)
	if err != nil {
		return err
	}
	for levels := make([]int, len(pins)); ; time.Sleep(20 * time.Millisecond) {
		if err := lines.Values(levels); err != nil {
			return err
		}
		if bell := slices.Index(levels, 0); bell >= 0 {
			report(bell, now())
		}
	}
}
