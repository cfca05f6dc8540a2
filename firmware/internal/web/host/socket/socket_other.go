//go:build !linux

package socket

import (
	"errors"
	"net"
	"net/netip"
)

// Listen opens the page's socket.
func Listen(address netip.AddrPort) (net.Listener, error) {
	return net.Listen("tcp", address.String())
}

// ListenBeside needs Linux.
func ListenBeside(netip.AddrPort) (net.Listener, error) { return nil, errors.ErrUnsupported }

// Inherit gives nil, since there is no systemd.
func Inherit() net.Listener { return nil }

// HandOver needs systemd.
func HandOver(netip.AddrPort) error { return errors.ErrUnsupported }
