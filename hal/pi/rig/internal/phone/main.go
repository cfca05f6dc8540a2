//go:build rig && linux

// Phone makes one HTTP request as a phone does, and prints the answer's body. The status goes to standard error.
// It asks for a .local name by multicast, and for any other at the name server in $DNS. $KEY is the table's key.
//
//	phone METHOD URL <BODY
package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"time"
)

// multicast sends a question to all, and takes the answer from anybody.
type multicast struct{ *net.UDPConn }

func (m multicast) Write(question []byte) (int, error) {
	return m.WriteTo(question, &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353})
}

func dial(ctx context.Context, _, address string) (net.Conn, error) {
	nameServer := func(context.Context, string, string) (net.Conn, error) {
		if !strings.Contains(address, ".local:") {
			return net.Dial("udp4", os.Getenv("DNS")+":53")
		}
		socket, err := net.ListenUDP("udp4", nil)
		return multicast{socket}, err
	}
	dialer := net.Dialer{Resolver: &net.Resolver{PreferGo: true, Dial: nameServer}}
	return dialer.DialContext(ctx, "tcp4", address)
}

func ask(method, url string) error {
	body, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	request, err := http.NewRequest(method, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+os.Getenv("KEY"))
	client := http.Client{Transport: &http.Transport{DialContext: dial}, Timeout: time.Minute}
	answer, err := client.Do(request)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	fmt.Fprintln(os.Stderr, answer.StatusCode)
	_, err = io.Copy(os.Stdout, answer.Body)
	return err
}

func main() {
	if err := ask(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}
