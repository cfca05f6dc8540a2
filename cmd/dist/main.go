// Command dist builds the Pi's packages, on any system that has Go.
//
//	go run ./cmd/dist [-out DIR] [-version V] [TARGET...]
//
// A target is arm64 or armhf for a package, or GOOS/GOARCH for a laptop's program. By default it
// builds both packages into dist.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

// goArch maps dpkg's names of the two Raspberry Pi systems to Go's.
var goArch = map[string]string{"arm64": "arm64", "armhf": "arm"}

type builder struct {
	root, out, version string
	// date is that of every file in a package, so that the same source gives the same bytes.
	date time.Time
}

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the `folder` for the results")
	version := flag.String("version", "", "the version; by default the commit's date and hash")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = []string{"arm64", "armhf"}
	}
	b, err := newBuilder(*out, *version)
	for i := 0; err == nil && i < len(targets); i++ {
		err = b.build(targets[i])
	}
	if err != nil {
		log.Fatal("dist: ", err)
	}
}

func newBuilder(out, version string) (b builder, _ error) {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "halligalli").Output()
	if err != nil {
		return b, fmt.Errorf("run this in the project's folder: go list: %w", err)
	}
	if b.out, err = filepath.Abs(out); err != nil {
		return b, err
	}
	b.root, b.version, b.date = strings.TrimSpace(string(root)), cmp.Or(version, "0"), time.Unix(1, 0)

	// A copy that came as a ZIP file has no commit. The date leads, so that apt takes a later commit for an upgrade.
	commit, _ := exec.Command("git", "-C", b.root, "log", "-1", "--format=%ct %h").Output()
	var seconds int64
	var hash string
	if _, err := fmt.Sscan(string(commit), &seconds, &hash); err == nil {
		b.date = time.Unix(seconds, 0).UTC()
		b.version = cmp.Or(version, "0."+b.date.Format("20060102.150405")+"+"+hash)
	}
	return b, os.MkdirAll(b.out, 0o755)
}

func (b builder) build(target string) error {
	if goArch[target] != "" {
		return b.buildPackage(target)
	}
	system, arch, isProgram := strings.Cut(target, "/")
	if !isProgram {
		return fmt.Errorf("there is no target %q: use arm64, armhf or GOOS/GOARCH", target)
	}
	file := filepath.Join(b.out, "halligalli-"+system+"-"+arch)
	if system == "windows" {
		file += ".exe"
	}
	return b.compile(system, arch, file)
}

func (b builder) buildPackage(arch string) error {
	scratch, err := os.MkdirTemp("", "halligalli")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	binary := filepath.Join(scratch, "halligalli")
	if err := b.compile("linux", goArch[arch], binary); err != nil {
		return err
	}
	return runGo(filepath.Join(b.root, "systemd"),
		[]string{"DEB_ARCH=" + arch, "DEB_VERSION=" + b.version, "DEB_BINARY=" + binary, "SOURCE_DATE_EPOCH=" + strconv.FormatInt(b.date.Unix(), 10)},
		"run", nfpm, "package", "--packager", "deb", "--target", filepath.Join(b.out, "halligalli_"+arch+".deb"))
}

// compile builds with GOARM=6, which a Zero needs.
func (b builder) compile(system, arch, file string) error {
	fmt.Printf("building %s for %s/%s\n", b.version, system, arch)
	return runGo(b.root, []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch, "GOARM=6"},
		"build", "-trimpath", "-ldflags", "-s -w -X halligalli/firmware.version="+b.version, "-o", file, "./cmd/halligalli")
}

func runGo(dir string, env []string, args ...string) error {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, os.Stdout, os.Stderr
	cmd.Env = append(cmd.Environ(), env...)
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("go %s: %w", args[0], err)
	}
	return nil
}
