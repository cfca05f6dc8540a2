package kms

import (
	"errors"
	"fmt"
	"math/bits"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The structures of drm.h and drm_mode.h. An address takes 64 bits on every machine, and no structure
// has hidden padding, so the layouts are the same on arm64 and on 32-bit ARM.
type (
	resourcesRequest struct {
		_, crtcs, connectors, _         uint64
		_, crtcCount, connectorCount, _ uint32
		_                               [4]uint32
	}
	connectorRequest struct {
		encoders, modes, _, _         uint64
		modeCount, _, encoderCount, _ uint32
		id, kind, number, status      uint32
		_                             [4]uint32
	}
	encoderRequest struct{ id, _, _, possibleCRTCs, _ uint32 }
	crtcRequest    struct {
		connectors                                   uint64
		connectorCount, id, page, _, _, _, modeIsSet uint32
		mode                                         mode
	}
	createRequest struct {
		height, width, bitsPerPixel, _, handle, pitch uint32
		size                                          uint64
	}
	addPageRequest struct{ id, width, height, pitch, bitsPerPixel, depth, handle uint32 }
	mapRequest     struct {
		handle, _ uint32
		offset    uint64
	}
	flipRequest struct {
		crtc, page, flags, _ uint32
		_                    uint64
	}
	flipEvent struct {
		_                     [4]uint32
		seconds, microseconds uint32
		_                     [2]uint32
	}
)

// The numbers of the ioctls that take those structures.
const (
	getResources = 0xA0
	setCRTC      = 0xA2
	getEncoder   = 0xA6
	getConnector = 0xA7
	addPage      = 0xAE
	flipPage     = 0xB0
	createBuffer = 0xB2
	mapBuffer    = 0xB3
)

const (
	setMaster      = 0x641E // a whole ioctl, without a structure
	sendsEvent     = 1
	isDisconnected = 2

	// maxObjects is the most CRTCs and connectors that a card can have.
	maxObjects = 32
	// flipTimeout is how long a frame may take to come.
	flipTimeout = 500 * time.Millisecond
)

// card is the descriptor of an open /dev/dri/cardN.
type card int

func ioctl[Request any](c card, number uintptr, request *Request) error {
	const readsAndWrites = 0xC000_6400
	for {
		_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(c), readsAndWrites|unsafe.Sizeof(*request)<<16|number, uintptr(unsafe.Pointer(request)))
		if errno == 0 {
			return nil
		}
		if errno != unix.EINTR {
			return errno
		}
	}
}

// address is for a field through which the kernel reaches a value. The pinner keeps the value in its place.
func address[T any](pinner *runtime.Pinner, value *T) uint64 {
	pinner.Pin(value)
	return uint64(uintptr(unsafe.Pointer(value)))
}

// A route leads from a CRTC, which sends pages out row by row, to a connector.
type route struct {
	crtc, connector uint32
	mode            mode
}

// findRoute has the kernel ask the television for its modes, which takes some 50 ms.
func (c card) findRoute(port Port) (route, error) {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	var crtcs, connectors [maxObjects]uint32
	resources := resourcesRequest{
		crtcs: address(&pinner, &crtcs), crtcCount: maxObjects,
		connectors: address(&pinner, &connectors), connectorCount: maxObjects,
	}
	if err := ioctl(c, getResources, &resources); err != nil {
		return route{}, fmt.Errorf("listing the connectors: %w", err)
	}
	for _, id := range connectors[:min(resources.connectorCount, maxObjects)] {
		probed := connectorRequest{id: id}
		err := ioctl(c, getConnector, &probed)
		if err != nil || probed.kind != port.kind || probed.number != port.number || probed.status == isDisconnected || probed.modeCount == 0 {
			continue
		}
		modes := make([]mode, probed.modeCount)
		var encoders [maxObjects]uint32
		listed := connectorRequest{
			id: id, modes: address(&pinner, &modes[0]), modeCount: probed.modeCount,
			encoders: address(&pinner, &encoders), encoderCount: maxObjects,
		}
		if ioctl(c, getConnector, &listed) != nil || listed.modeCount != probed.modeCount {
			continue // it has just been unplugged
		}
		encoder := encoderRequest{id: encoders[0]}
		if err := ioctl(c, getEncoder, &encoder); err != nil {
			return route{}, fmt.Errorf("reading the encoder: %w", err)
		}
		firstCRTC := bits.TrailingZeros32(encoder.possibleCRTCs) % maxObjects
		return route{crtcs[firstCRTC], id, best(modes)}, nil
	}
	return route{}, ErrUnplugged
}

// newPage returns the id and the memory of a black page, and the bytes from one of its rows to the next.
func (c card) newPage(m mode) (id uint32, memory []byte, pitch int, _ error) {
	buffer := createRequest{width: uint32(m.width), height: uint32(m.height), bitsPerPixel: 32}
	if err := ioctl(c, createBuffer, &buffer); err != nil {
		return 0, nil, 0, err
	}
	added := addPageRequest{width: buffer.width, height: buffer.height, pitch: buffer.pitch, bitsPerPixel: 32, depth: 24, handle: buffer.handle}
	mapping := mapRequest{handle: buffer.handle}
	if err := errors.Join(ioctl(c, addPage, &added), ioctl(c, mapBuffer, &mapping)); err != nil {
		return 0, nil, 0, err
	}
	memory, err := unix.Mmap(int(c), int64(mapping.offset), int(buffer.size), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	return added.id, memory, int(buffer.pitch), err
}

// switchOn sets the route's mode, and shows a page.
func (c card) switchOn(r route, first page) error {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	return ioctl(c, setCRTC, &crtcRequest{
		id: r.crtc, page: first.id, mode: r.mode, modeIsSet: 1,
		connectors: address(&pinner, new(r.connector)), connectorCount: 1,
	})
}

// flip shows a page from the next frame on, and waits for that frame. It returns the kernel's stamp of
// the frame's first row, on CLOCK_MONOTONIC.
func (c card) flip(r route, next page) (time.Duration, error) {
	if err := ioctl(c, flipPage, &flipRequest{crtc: r.crtc, page: next.id, flags: sendsEvent}); err != nil {
		return 0, err
	}
	events := []unix.PollFd{{Fd: int32(c), Events: unix.POLLIN}}
	timeout := unix.NsecToTimespec(int64(flipTimeout)) // the kernel counts it down
	for events[0].Revents == 0 {
		_, err := unix.Ppoll(events, &timeout, nil)
		if events[0].Revents == 0 && !errors.Is(err, unix.EINTR) {
			return 0, fmt.Errorf("no frame came within %v", flipTimeout)
		}
	}
	var event flipEvent
	_, err := unix.Read(int(c), unsafe.Slice((*byte)(unsafe.Pointer(&event)), unsafe.Sizeof(event)))
	return time.Duration(event.seconds)*time.Second + time.Duration(event.microseconds)*time.Microsecond, err
}
