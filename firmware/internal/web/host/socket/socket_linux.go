package socket

import (
	"context"
	"net"
	"net/netip"
	"os"
	"syscall"

	"github.com/coreos/go-systemd/v22/activation"
	"github.com/coreos/go-systemd/v22/daemon"
	"golang.org/x/sys/unix"
)

// socketName is the page's socket in systemd's store of file descriptors.
const socketName = "host-page"

// Listen opens the page's socket. It also takes an address that the machine does not have yet, since Wi-Fi comes up after the table.
func Listen(address netip.AddrPort) (net.Listener, error) { return listen(address, 0) }

// ListenBeside is Listen for root's sockets, which may share a port. The page can then have port 80 of
// all addresses, while the hotspot answers phones' probes on port 80 of one.
func ListenBeside(address netip.AddrPort) (net.Listener, error) { return listen(address, 1) }

func listen(address netip.AddrPort, sharesPort int) (net.Listener, error) {
	config := net.ListenConfig{Control: func(_, _ string, socket syscall.RawConn) error {
		return socket.Control(func(fd uintptr) {
			_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_IP, unix.IP_FREEBIND, 1)
			_ = unix.SetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_REUSEPORT, sharesPort)
		})
	}}
	return config.Listen(context.Background(), "tcp", address.String())
}

// HandOver is for a step of the unit that runs outside its sandbox. It opens the page's socket and leaves it
// with systemd. The table can then answer phones, although it can neither open a port nor make a connection.
func HandOver(address netip.AddrPort) error {
	l, err := ListenBeside(address)
	if err != nil {
		return err
	}
	defer l.Close()
	file, err := l.(*net.TCPListener).File()
	if err != nil {
		return err
	}
	defer file.Close()
	sender, err := unix.Socket(unix.AF_UNIX, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(sender)
	systemd := &unix.SockaddrUnix{Name: os.Getenv("NOTIFY_SOCKET")}
	return unix.Sendmsg(sender, []byte("FDSTORE=1\nFDNAME="+socketName), unix.UnixRights(int(file.Fd())), systemd, 0)
}

// Inherit returns the socket that was handed over, or nil. It takes it out of systemd's store, so that
// it closes with this process and the next start follows the config of that time.
func Inherit() net.Listener {
	named, _ := activation.ListenersWithNames() // it gives no error
	if len(named[socketName]) == 0 {
		return nil
	}
	_, _ = daemon.SdNotify(false, "FDSTOREREMOVE=1\nFDNAME="+socketName)
	return named[socketName][0]
}
