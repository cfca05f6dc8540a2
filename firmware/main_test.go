package firmware_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/png"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/rogpeppe/go-internal/testscript"

	"halligalli/firmware"
	"halligalli/firmware/internal/setup/deb/debtest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"halligalli":    func() { os.Exit(firmware.Main(context.Background(), os.Args[1:])) },
		"first-picture": firstPicture,
	})
}

// TestCommands runs the transcripts in testdata/commands against the whole program.
func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/commands",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"refused": refused, "save-as": saveAs, "make-deb": makeDeb, "make-png": makePNG},
	})
}

// refused PATTERN ARG...: halligalli exits with status 2, and standard error matches.
func refused(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("halligalli", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 2 {
		ts.Fatalf("want exit status 2, got %v", err)
	}
	if said := ts.ReadFile("stderr"); !regexp.MustCompile(args[0]).MatchString(said) {
		ts.Fatalf("no match for %#q in %q", args[0], said)
	}
}

// save-as notepad|powershell FILE...: saves each file again with CRLF, as UTF-8 or UTF-16 with a
// byte-order mark.
func saveAs(ts *testscript.TestScript, _ bool, args []string) {
	for _, name := range args[1:] {
		text := "\ufeff" + strings.ReplaceAll(ts.ReadFile(name), "\n", "\r\n")
		saved := []byte(text)
		if args[0] == "powershell" {
			saved, _ = binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(text)))
		}
		ts.Check(os.WriteFile(ts.MkAbs(name), saved, 0o644))
	}
}

// make-deb FILE: writes a small package for arm64.
func makeDeb(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(debtest.New("halligalli", "arm64")), 0o644))
}

// make-png FILE...: writes pictures, no two of which are the same.
func makePNG(ts *testscript.TestScript, _ bool, args []string) {
	for i, name := range args {
		var encoded bytes.Buffer
		ts.Check(png.Encode(&encoded, image.NewGray(image.Rect(0, 0, 8+i, 8))))
		ts.Check(os.WriteFile(ts.MkAbs(name), encoded.Bytes(), 0o644))
	}
}
