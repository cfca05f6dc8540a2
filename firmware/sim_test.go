package firmware

import (
	"log"
	"net"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSimSaysWhenTheNetworkCanPlay(t *testing.T) {
	for ip, warns := range map[string]bool{"127.0.0.1": false, "::1": false, "0.0.0.0": true, "::": true, "192.0.2.7": true} {
		var stdout, stderr strings.Builder
		command := simCommand{NoOpen: true}
		command.announce(&environment{stdout: &stdout, log: log.New(&stderr, "", 0)}, &net.TCPAddr{IP: net.ParseIP(ip), Port: 5555})
		assert.Equal(t, warns, strings.Contains(stderr.String(), "anybody on the network can now play"), ip)
		assert.Regexp(t, `^http://\S+:5555/\n$`, stdout.String(), "scripts read the URL there")
	}
}

func TestTheWarningHasTheAddressesThatAPhoneCanUse(t *testing.T) {
	var own []net.Addr
	for _, ip := range []string{"127.0.0.1", "192.0.2.7", "fe80::1", "198.51.100.3"} {
		own = append(own, &net.IPNet{IP: net.ParseIP(ip), Mask: net.CIDRMask(120, 128)})
	}
	assert.Contains(t, networkWarning(&net.TCPAddr{IP: net.IPv4zero, Port: 80}, own), ": http://192.0.2.7:80/ or http://198.51.100.3:80/")
	assert.Regexp(t, `: http://192.0.2.7:80/$`, networkWarning(&net.TCPAddr{IP: net.ParseIP("192.0.2.7"), Port: 80}, own))
}
