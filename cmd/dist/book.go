package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	goldmarkhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
)

// firstChapter is what somebody who has just unpacked a download needs.
const firstChapter = "docs/download.md"

//go:embed book.html
var bookFrame string

// markdown is "unsafe" so that it keeps an SVG picture in a data URL. It reads only the project's own pages.
var markdown = goldmark.New(
	goldmark.WithExtensions(extension.Table),
	goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	goldmark.WithRendererOptions(goldmarkhtml.WithUnsafe()),
)

// makeBook returns the whole manual as one web page with its pictures in it. So it opens with a double
// click, even from inside a zip file. A chapter's anchor is its path, and a heading's is PATH:HEADING.
func makeBook(project fs.FS) ([]byte, error) {
	names, err := listChapters(project)
	if err != nil {
		return nil, err
	}
	var contents, chapters strings.Builder
	for _, name := range names {
		title, body, err := renderChapter(project, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		anchor := html.EscapeString(name)
		fmt.Fprintf(&contents, "<a href=\"#%s\">%s</a>\n", anchor, html.EscapeString(title))
		fmt.Fprintf(&chapters, "<section id=\"%s\">\n%s</section>\n", anchor, body)
	}
	return []byte(strings.NewReplacer("@CONTENTS@", contents.String(), "@CHAPTERS@", chapters.String()).Replace(bookFrame)), nil
}

// listChapters returns the manual's files other than pictures, in the order of the table at the README's end.
// Files that are no pages, such as a licence, come last.
func listChapters(project fs.FS) ([]string, error) {
	names, err := listManual(project)
	if err != nil {
		return nil, err
	}
	readme, err := fs.ReadFile(project, "README.md")
	if err != nil {
		return nil, err
	}
	place := func(name string) int {
		mention := bytes.LastIndex(readme, []byte("]("+name+")"))
		switch {
		case name == firstChapter:
			return -2
		case name == "README.md":
			return -1
		case mention < 0 || path.Ext(name) != ".md":
			return len(readme)
		}
		return mention
	}
	names = slices.DeleteFunc(names, func(name string) bool { return pictureType(name) != "" })
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(place(a), place(b)) })
	return names, nil
}

// renderChapter shows a file that is no page, such as the example config, as a listing.
func renderChapter(project fs.FS, name string) (title, body string, _ error) {
	source, err := fs.ReadFile(project, name)
	if err != nil {
		return "", "", err
	}
	if path.Ext(name) != ".md" {
		source = fmt.Appendf(nil, "# %s\n\n````\n%s\n````\n", path.Base(name), source)
	}
	ids := parser.WithIDs(headingIDs{chapter: name, seen: map[string]int{}})
	document := markdown.Parser().Parse(text.NewReader(source), parser.WithContext(parser.NewContext(ids)))
	err = ast.Walk(document, func(node ast.Node, entering bool) (_ ast.WalkStatus, err error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			node.Destination, err = linkInBook(name, node.Destination)
		case *ast.Image:
			node.Destination, err = pictureInBook(project, name, node.Destination)
		}
		return ast.WalkContinue, err
	})
	if err != nil {
		return "", "", err
	}
	var rendered strings.Builder
	err = markdown.Renderer().Render(&rendered, source, document)
	firstLine, _, _ := strings.Cut(string(source), "\n")
	return strings.ReplaceAll(strings.Trim(firstLine, "# \r"), "`", ""), rendered.String(), err
}

func linkInBook(chapter string, destination []byte) ([]byte, error) {
	target, err := url.Parse(string(destination))
	if err != nil || target.IsAbs() {
		return destination, err
	}
	anchor := chapter
	if target.Path != "" {
		anchor = path.Join(path.Dir(chapter), target.Path)
	}
	if target.Fragment != "" {
		anchor += ":" + target.Fragment
	}
	return []byte("#" + anchor), nil
}

func pictureInBook(project fs.FS, chapter string, destination []byte) ([]byte, error) {
	target, err := url.Parse(string(destination))
	if err != nil || target.IsAbs() {
		return destination, err
	}
	picture, err := fs.ReadFile(project, path.Join(path.Dir(chapter), target.Path))
	return base64.StdEncoding.AppendEncode([]byte("data:"+pictureType(target.Path)+";base64,"), picture), err
}

// headingIDs names a chapter's headings as GitHub does, which is what the pages' links expect.
type headingIDs struct {
	chapter string
	seen    map[string]int
}

var punctuation = regexp.MustCompile(`[^\pL\pN _-]`)

func (h headingIDs) Generate(heading []byte, _ ast.NodeKind) []byte {
	id := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(string(heading)), ""), " ", "-")
	earlier := h.seen[id]
	h.seen[id]++
	if earlier > 0 {
		id += fmt.Sprint("-", earlier)
	}
	return []byte(h.chapter + ":" + id)
}

// Put is for a heading that names its own anchor, which the pages do not do.
func (headingIDs) Put([]byte) {}
