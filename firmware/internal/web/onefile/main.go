// Onefile writes the whole game as one HTML file: the simulator's page, and the table as WebAssembly.
// `go run ./cmd/dist web` runs it.
//
//	go run ./firmware/internal/web/onefile FILE
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/ascii85"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"halligalli/internal/licences"
)

const (
	maxSize      = 10_000_000 // bytes
	tablePackage = "halligalli/firmware/internal/web/onefile/table"
)

// These find what index.html loads.
var (
	styleSheetTag = regexp.MustCompile(`<link rel="stylesheet" href="([^"]+)">\n`)
	scriptTag     = regexp.MustCompile(`<script type="module" src="([^"]+)"></script>`)
	pictureName   = regexp.MustCompile(`"[\w/-]+\.(svg|png)"`)
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("onefile: name the file to write")
	}
	page, err := build()
	if err == nil {
		err = os.WriteFile(os.Args[1], page, 0o644)
	}
	if err != nil {
		log.Fatal("onefile: ", err)
	}
}

func build() ([]byte, error) {
	program, err := compileTable()
	if err != nil {
		return nil, err
	}
	credits, err := licences.Of(tablePackage, "js", "wasm")
	if err != nil {
		return nil, err
	}
	page, err := assemble(newSite(), program, credits)
	if len(page) > maxSize {
		return nil, fmt.Errorf("the file would have %d bytes, and may have %d", len(page), maxSize)
	}
	return page, err
}

// compileTable returns the table's WebAssembly, compressed with gzip.
func compileTable() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "halligalli")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	file := filepath.Join(scratch, "table.wasm")
	compiler := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", file, tablePackage)
	compiler.Env = append(compiler.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := compiler.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go build: %w\n%s", err, output)
	}
	program, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(program)
	err = cmp.Or(err, packer.Close())
	return packed.Bytes(), err
}

// assemble puts into the simulator's index.html all that it would load.
func assemble(files site, program []byte, credits string) ([]byte, error) {
	index, err := files.read("index.html")
	if err != nil {
		return nil, err
	}
	page := string(index)
	var sheets []string
	for _, tag := range styleSheetTag.FindAllStringSubmatch(page, -1) {
		sheets = append(sheets, tag[1])
	}
	style, styleErr := files.bundleStyle(append(sheets, "notice.css"))
	mainScript := scriptTag.FindStringSubmatch(page)
	script, scriptErr := files.bundleScript(mainScript[1])
	errs := []error{styleErr, scriptErr}

	page = styleSheetTag.ReplaceAllString(page, "")
	page = pictureName.ReplaceAllStringFunc(page, func(quoted string) string {
		url, err := files.dataURL(strings.Trim(quoted, `"`))
		errs = append(errs, err)
		return `"` + url + `"`
	})
	head := `<meta http-equiv="Content-Security-Policy" content="` + policy(script) + `">` + "\n<style>" + style + "</style>"
	tail := `<pre id="licences" hidden>` + html.EscapeString(credits) + "</pre>\n" +
		`<div id="program" hidden>` + inPieces(base85(program)) + "</div>\n" +
		`<script type="module">` + script + "</script>\n</body>"
	return []byte(strings.NewReplacer(mainScript[0], head, "</body>", tail).Replace(page)), errors.Join(errs...)
}

// base85 writes data in Ascii85, which is a sixteenth shorter than base64. It has ~ for <, which could end the
// script element, and it has no short form for zeros.
func base85(data []byte) string {
	text := make([]byte, ascii85.MaxEncodedLen(len(data)))
	text = text[:ascii85.Encode(text, data)]
	return strings.NewReplacer("<", "~", "z", "!!!!!").Replace(string(text))
}

// inPieces wraps a text in many script elements, with nothing between them. WebKit takes seconds to read
// a single element of several megabytes.
func inPieces(text string) string {
	const pieceSize = 64 << 10
	var elements strings.Builder
	for piece := range slices.Chunk([]byte(text), pieceSize) {
		fmt.Fprintf(&elements, `<script type="text/plain">%s</script>`, piece)
	}
	return elements.String()
}

// policy makes the browser refuse every request to a network, and every script but ours.
func policy(script string) string {
	hash := sha256.Sum256([]byte(script))
	return strings.Join([]string{
		"default-src 'none'",
		"script-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "' 'wasm-unsafe-eval'",
		"worker-src blob:",
		"connect-src data:",
		"img-src data:",
		"style-src 'unsafe-inline'",
	}, "; ")
}
