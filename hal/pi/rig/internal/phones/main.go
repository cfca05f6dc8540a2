//go:build rig && linux

// Phones requests the host's page of a table on this machine without a pause, as eight phones, and
// then prints how often it got each status. Usage: phones [-crowd N] PORT KEY TIME
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	phones      = 8
	maxRequests = 5000 // of each phone
)

var crowd = flag.Int("crowd", 0, "people to add before the time begins")

// A request without a key comes on a new connection.
type request struct {
	method, path, body string
	withKey            bool
}

var addPerson = request{"POST", "/api/v1/people", `{"name":"Guest NUMBER"}`, true}

// round is what each phone asks for, over and over.
var round = []request{
	{"GET", "/api/v1/screen", "", true},
	{"GET", "/api/v1/table", "", true},
	addPerson,
	{"GET", "/api/v1/people", "", true},
	{"GET", "/api/v1/race", "", true},
	{"GET", "/api/v1/screen", "", true},
	{"POST", "/api/v1/people", `{"name":" "}`, true},
	{"GET", "/api/v1/people", "", false},
	{"GET", "/languages/en.json", "", false},
	{"GET", "/api/v1/scores", "", true},
	{"GET", "/pictures.png", "", false},
	{"GET", "/api/v1/export/people", "", true},
	{"GET", "/api/v1/backup", "", true},
}

func main() {
	flag.Parse()
	if flag.NArg() != 3 {
		log.Fatal("usage: phones [-crowd N] PORT KEY TIME")
	}
	length, err := time.ParseDuration(flag.Arg(2))
	if err != nil {
		log.Fatal(err)
	}
	// Real phones have cores of their own, so these take only what the table leaves.
	if _, _, errno := syscall.AllThreadsSyscall(syscall.SYS_SETPRIORITY, syscall.PRIO_PROCESS, 0, 19); errno != 0 {
		log.Fatal(errno)
	}
	addCrowd()
	ctx, cancel := context.WithTimeout(context.Background(), length)
	defer cancel()
	var all sync.WaitGroup
	var mu sync.Mutex
	counts := map[int]int{}
	for phone := range phones {
		all.Go(func() {
			client := &http.Client{Transport: new(http.Transport)}
			for i := range maxRequests {
				number := phone*maxRequests + i
				status := round[number%len(round)].ask(ctx, client, number)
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

func addCrowd() {
	for added := 0; added < *crowd; {
		switch status := addPerson.ask(context.Background(), http.DefaultClient, phones*maxRequests+added); status {
		case http.StatusCreated:
			added++
		case http.StatusTooManyRequests:
			time.Sleep(time.Second)
		default:
			log.Fatalf("adding a person gave status %d", status)
		}
	}
}

// ask gives the status, or 0 if there was no whole answer.
func (r request) ask(ctx context.Context, client *http.Client, number int) int {
	body := strings.NewReader(strings.Replace(r.body, "NUMBER", fmt.Sprint(number), 1))
	message, err := http.NewRequestWithContext(ctx, r.method, "http://127.0.0.1:"+flag.Arg(0)+r.path, body)
	if err != nil {
		log.Fatal(err)
	}
	message.Close = !r.withKey
	if r.withKey {
		message.Header.Set("Authorization", "Bearer "+flag.Arg(1))
	}
	response, err := client.Do(message)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	if _, err := io.Copy(io.Discard, response.Body); err != nil {
		return 0
	}
	return response.StatusCode
}
