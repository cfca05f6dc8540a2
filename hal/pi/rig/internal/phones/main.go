//go:build rig && linux

// Phones hammers the host's page of a table on this machine, as eight impatient phones would, and
// then prints how often it got each status. Usage: phones PORT KEY TIME
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	phones       = 8
	mostRequests = 5000 // of each phone
)

// round is what each phone asks for, over and over. One without a key comes on a new connection.
var round = []struct {
	method, path, body string
	keyed              bool
}{
	{"GET", "/api/v1/screen", "", true},
	{"GET", "/api/v1/table", "", true},
	{"POST", "/api/v1/people", `{"name":"Guest NUMBER"}`, true},
	{"GET", "/api/v1/people", "", true},
	{"GET", "/api/v1/race", "", true},
	{"GET", "/api/v1/screen", "", true},
	{"POST", "/api/v1/people", `{"name":" "}`, true},
	{"GET", "/api/v1/people", "", false},
	{"GET", "/catalogues.js", "", false},
	{"GET", "/api/v1/scores", "", true},
	{"GET", "/pictures.png", "", false},
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: phones PORT KEY TIME")
	}
	length, err := time.ParseDuration(os.Args[3])
	if err != nil {
		log.Fatal(err)
	}
	// Real phones have cores of their own, so these take only what the table leaves.
	if _, _, errno := syscall.AllThreadsSyscall(syscall.SYS_SETPRIORITY, syscall.PRIO_PROCESS, 0, 19); errno != 0 {
		log.Fatal(errno)
	}
	ctx, cancel := context.WithTimeout(context.Background(), length)
	defer cancel()
	var all sync.WaitGroup
	var mu sync.Mutex
	counts := map[int]int{}
	for phone := range phones {
		all.Go(func() {
			client := &http.Client{Transport: new(http.Transport)}
			for i := range mostRequests {
				status := ask(ctx, client, phone*mostRequests+i)
				if ctx.Err() != nil {
					return
				}
				mu.Lock()
				counts[status]++
				mu.Unlock()
			}
		})
	}
	all.Wait()
	for status, count := range counts {
		fmt.Println(status, count)
	}
}

// ask gives the status, or 0 if there was no whole answer.
func ask(ctx context.Context, client *http.Client, number int) int {
	next := round[number%len(round)]
	body := strings.NewReader(strings.Replace(next.body, "NUMBER", fmt.Sprint(number), 1))
	request, err := http.NewRequestWithContext(ctx, next.method, "http://127.0.0.1:"+os.Args[1]+next.path, body)
	if err != nil {
		log.Fatal(err)
	}
	if request.Close = !next.keyed; next.keyed {
		request.Header.Set("Authorization", "Bearer "+os.Args[2])
	}
	response, err := client.Do(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	if _, err := io.Copy(io.Discard, response.Body); err != nil {
		return 0
	}
	return response.StatusCode
}
