package wifi

import (
	"bufio"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"time"
)

// AvahiSocket is where Raspberry Pi OS's Avahi answers questions about .local names.
const AvahiSocket = "/run/avahi-daemon/socket"

// LocalName returns the .local name of one of this machine's addresses, or "" if it has none.
// It asks Avahi, because Avahi takes another name than the machine's if a second Pi has that one.
func LocalName(socket string, own netip.Addr) string {
	avahi, err := net.Dial("unix", socket)
	if err != nil {
		return ""
	}
	defer avahi.Close()
	_ = avahi.SetDeadline(time.Now().Add(2 * time.Second))
	fmt.Fprintln(avahi, "RESOLVE-ADDRESS", own)
	line, _ := bufio.NewReader(avahi).ReadString('\n')
	answer := strings.Fields(line) // +, the interface, the protocol and the name
	if len(answer) != 4 || answer[0] != "+" {
		return ""
	}
	return answer[3]
}
