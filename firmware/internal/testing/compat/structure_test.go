package compat_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	root     = "../../../.."
	internal = "firmware/internal/"
	modes    = internal + "game/mode/"
)

// source is the parsed files of each package, without tests, by the package's folder.
type source map[string][]*ast.File

func parseModule(t *testing.T) source {
	t.Helper()
	packages := source{}
	require.NoError(t, fs.WalkDir(os.DirFS(root), ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || file == ".":
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || entry.Name() == "node_modules" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go"):
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, file), nil, parser.SkipObjectResolution)
		packages[path.Dir(file)] = append(packages[path.Dir(file)], parsed)
		return err
	}))
	return packages
}

// imports returns the folders of the module's own packages that a file imports, and the paths of all others.
func imports(file *ast.File) (own, foreign []string) {
	for _, spec := range file.Imports {
		name := strings.Trim(spec.Path.Value, `"`)
		if dir, isOwn := strings.CutPrefix(name, "halligalli/"); isOwn {
			own = append(own, dir)
		} else {
			foreign = append(foreign, name)
		}
	}
	return own, foreign
}

// pureImports are the packages from outside the module that the pure part may import.
var pureImports = strings.Fields(`bytes cmp encoding/binary encoding/json errors fmt image math math/rand/v2
	reflect slices sort strconv strings time unicode unicode/utf8 maps iter
	github.com/mtibben/confusables golang.org/x/text/cases golang.org/x/text/unicode/norm`)

// pureNames lists, for the imports that can also do I/O, read the clock or draw from a global source,
// what the pure part may use of them.
var pureNames = map[string][]string{
	"fmt":  {"Errorf", "Sprint", "Sprintf", "Appendf", "Stringer"},
	"rand": {"Rand", "New", "NewPCG", "NewChaCha8"},
	"time": {"Duration", "Time", "Location", "Parse", "DateOnly", "Microsecond", "Millisecond", "Second", "Minute", "Hour"},
}

// impurities lists the ways in which a file could do I/O, run concurrently, or read the clock.
func impurities(file *ast.File) (found []string) {
	_, foreign := imports(file)
	for _, name := range foreign {
		if !slices.Contains(pureImports, name) {
			found = append(found, "import "+name)
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.GoStmt:
			found = append(found, "go")
		case *ast.ChanType:
			found = append(found, "chan")
		case *ast.SelectorExpr:
			name, isName := node.X.(*ast.Ident)
			if isName && pureNames[name.Name] != nil && !slices.Contains(pureNames[name.Name], node.Sel.Name) {
				found = append(found, name.Name+"."+node.Sel.Name)
			}
		}
		return true
	})
	return found
}

func isPure(dir string) bool {
	return strings.HasPrefix(dir, internal+"game/") || strings.HasPrefix(dir, internal+"format/") || strings.HasPrefix(dir, "engine") ||
		dir == "display/viewdata"
}

func TestThePurePartDoesNoIOStartsNoGoroutineAndReadsNoClock(t *testing.T) {
	// The pure part takes only types, constants and word lists from these.
	vocabulary := []string{"display/words", "hal", "sounds"}
	checked := 0
	for dir, files := range parseModule(t) {
		for _, file := range files {
			if !isPure(dir) {
				continue
			}
			checked++
			assert.Empty(t, impurities(file), dir)
			own, _ := imports(file)
			for _, imported := range own {
				assert.True(t, isPure(imported) || slices.Contains(vocabulary, imported), "%s imports %s", dir, imported)
			}
		}
	}
	assert.Greater(t, checked, 50)
}

func TestEachKindOfImpurityIsFound(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "", `package p
		import ("fmt"; "math/rand/v2"; "os"; "time")
		func f(c chan time.Duration) { go fmt.Println(time.Now(), rand.IntN(6), fmt.Sprint(os.Args)) }`, 0)
	require.NoError(t, err)
	assert.Equal(t, []string{"import os", "chan", "go", "fmt.Println", "time.Now", "rand.IntN"}, impurities(file))
}

func TestOnlyTheTableImportsAMode(t *testing.T) {
	importers := map[string]bool{}
	for dir, files := range parseModule(t) {
		for _, file := range files {
			own, _ := imports(file)
			if slices.ContainsFunc(own, func(imported string) bool { return strings.HasPrefix(imported, modes) }) {
				importers[dir] = true
			}
		}
	}
	assert.Equal(t, map[string]bool{internal + "game/table": true}, importers)
}
