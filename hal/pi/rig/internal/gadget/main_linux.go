//go:build rig

// Gadget simulates USB devices in the rig's guest, through the kernel's uinput and uhid. It must be built
// for arm64. It reads commands from its standard input:
//
//	plug NAME PORT FIRST COUNT   a device with COUNT keys from the code FIRST on
//	pad NAME PORT FIRST COUNT    the same with a stick on axis 0, a trigger on axis 2 and a d-pad on axis 16
//	sensor NAME PORT FIRST COUNT a pad that says that its axes are a motion sensor's
//	buzz NAME                    a Buzz set behind the driver hid-sony; it prints "lamps 0100" as they change
//	report NAME KEY...           one report: +288 is a press, -288 a release and *288 an auto-repeat;
//	                             2=255 moves an axis
//	flood NAME CODE              more taps than the kernel keeps
//	pull NAME
package main

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

type device interface {
	report(keys []string)
	Close() error
}

func main() {
	devices := map[string]device{}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		words := strings.Fields(lines.Text())
		verb, name, rest := words[0], words[1], words[2:]
		switch verb {
		case "plug", "pad", "sensor":
			devices[name] = plug(verb, name, rest[0], number(rest[1]), number(rest[2]))
		case "buzz":
			devices[name] = plugBuzz()
		case "report":
			var now unix.Timespec
			must(unix.ClockGettime(unix.CLOCK_MONOTONIC, &now))
			devices[name].report(rest)
			fmt.Println("sent", now.Nano()/1000, strings.Join(rest, " "))
		case "flood":
			for range 500 {
				devices[name].report([]string{"+" + rest[0]})
				devices[name].report([]string{"-" + rest[0]})
			}
		case "pull":
			must(devices[name].Close())
		default:
			log.Fatalf("cannot %s", verb)
		}
	}
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func number(word string) int {
	n, err := strconv.Atoi(word)
	must(err)
	return n
}

type uinput struct{ *os.File }

func plug(kind, name, port string, first, count int) uinput {
	const setEventBit, setKeyBit, setPhys, setUp, create = 0x40045564, 0x40045565, 0x4008556c, 0x405c5503, 0x5501
	file, err := os.OpenFile("/dev/uinput", os.O_WRONLY, 0)
	must(err)
	fd := int(file.Fd())
	must(unix.IoctlSetInt(fd, setEventBit, unix.EV_KEY))
	for code := range count {
		must(unix.IoctlSetInt(fd, setKeyBit, first+code))
	}
	if kind != "plug" {
		addAxes(fd)
	}
	if kind == "sensor" {
		const setProperty, accelerometer = 0x4004556e, 6
		must(unix.IoctlSetInt(fd, setProperty, accelerometer))
	}
	identity := struct {
		bus, vendor, product, version uint16
		name                          [80]byte
		effects                       uint32
	}{bus: unix.BUS_USB, vendor: 0x1234, product: uint16(first)}
	copy(identity.name[:], strings.TrimRight(name, "0123456789"))
	phys := []byte(port + "/input0\x00")
	ioctl(fd, setUp, unsafe.Pointer(&identity))
	ioctl(fd, setPhys, unsafe.Pointer(&phys[0]))
	must(unix.IoctlSetInt(fd, create, 0))
	return uinput{file}
}

func addAxes(fd int) {
	const setEventBit, setUpAxis = 0x40045564, 0x401c5504
	must(unix.IoctlSetInt(fd, setEventBit, unix.EV_ABS))
	// Each has its number, its value, its minimum and its maximum.
	for _, axis := range [][7]int32{{0, 0, -32768, 32767}, {2, 0, 0, 255}, {16, 0, -1, 1}} {
		ioctl(fd, setUpAxis, unsafe.Pointer(&axis))
	}
}

func ioctl(fd int, request uintptr, argument unsafe.Pointer) {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(argument)); errno != 0 {
		log.Fatal(errno)
	}
}

func (u uinput) report(keys []string) {
	type event struct {
		Stamp      [2]uint64
		Kind, Code uint16
		Value      int32
	}
	var events []event
	for _, key := range keys {
		if axis, value, isAxis := strings.Cut(key, "="); isAxis {
			events = append(events, event{Kind: unix.EV_ABS, Code: uint16(number(axis)), Value: int32(number(value))})
			continue
		}
		events = append(events, event{Kind: unix.EV_KEY, Code: uint16(number(key[1:])), Value: int32(strings.Index("-+*", key[:1]))})
	}
	must(binary.Write(u, binary.LittleEndian, append(events, event{Kind: unix.EV_SYN})))
}
