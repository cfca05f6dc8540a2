package pinclaim

import (
	"bytes"
	"encoding/binary"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"halligalli/hal"
)

// compiledOverlay is a .dtbo file of the SD card. It tells the pins of an overlay that no list knows.
type compiledOverlay struct {
	// nodes has the properties of each node, by the node's path.
	nodes map[string]map[string][]byte
	// switched says, by its path, whether a parameter has switched a fragment on or off.
	switched map[string]bool
	// movedBy names the parameter that sets a cell, by the cell's place.
	movedBy map[place]string
}

// place is the position of a 32-bit cell.
type place struct {
	node, property string
	offset         int
}

// labelPins has the pins behind the labels of the Pi's own device trees that an overlay may refer to.
var labelPins = map[string]pins{
	"i2c1": i2c, "i2c_arm": i2c, "i2s": i2s, "i2s_clk_producer": i2s, "i2s_clk_consumer": i2s,
	"spidev0": ce0, "spidev1": ce1, "spi1": span(19, 21),
	"spi3": span(1, 3), "spi4": span(5, 7), "spi5": span(13, 15), "spi6": span(19, 21),
	"dpi_gpio0": span(2, 27), "dpi_18bit_gpio0": span(2, 21), "dpi_18bit_gpio2": span(2, 21),
	"dpi_16bit_gpio0": span(2, 19), "dpi_16bit_gpio2": span(2, 19),
	"dpi_18bit_cpadhi_gpio0": paddedDPI, "dpi_18bit_cpadhi_gpio2": paddedDPI,
}

// compiledClaim returns the pins that NAME.dtbo in folder takes with these parameters.
// It returns none if the file is missing or damaged, since the Pi does not load it then either.
func compiledClaim(folder, name string, parameters []string) Claim {
	file, _ := os.ReadFile(filepath.Join(folder, path.Base(name)+".dtbo"))
	return readOverlay(file, parameters).claim()
}

func readOverlay(file []byte, parameters []string) compiledOverlay {
	o := compiledOverlay{nodes: parseTree(file), switched: map[string]bool{}, movedBy: map[place]string{}}
	for parameter := range o.nodes["/__overrides__"] {
		for _, t := range o.targets(parameter) {
			o.movedBy[t.place] = parameter
		}
	}
	for _, parameter := range parameters {
		name, value, _ := strings.Cut(parameter, "=")
		o.apply(name, value)
	}
	return o
}

// parseTree reads a flattened device tree, as the Devicetree Specification defines it. It returns nil if that fails.
func parseTree(file []byte) map[string]map[string][]byte {
	const magic, beginNode, endNode, property, nop, end = 0xd00dfeed, 1, 2, 3, 4, 9
	if cell(file, 0) != magic {
		return nil
	}
	nodes := map[string]map[string][]byte{}
	names := after(file, cell(file, 12))
	rest := after(file, cell(file, 8))
	at := "/"
	for {
		token := cell(rest, 0)
		rest = after(rest, 4)
		switch {
		case token == beginNode:
			name := cString(rest)
			at = path.Join(at, name)
			nodes[at] = map[string][]byte{}
			rest = after(rest, uint32(len(name)+4)&^3)
		case token == endNode:
			at = path.Dir(at)
		case token == property && nodes[at] != nil && after(after(rest, 8), cell(rest, 0)) != nil:
			size := cell(rest, 0)
			nodes[at][cString(after(names, cell(rest, 4)))] = slices.Clone(rest[8:][:size])
			rest = after(rest[8:], (size+3)&^3)
		case token == end:
			return nodes
		case token != nop:
			return nil
		}
	}
}

// after returns nil if data ends before the offset.
func after(data []byte, offset uint32) []byte {
	if uint64(offset) > uint64(len(data)) {
		return nil
	}
	return data[offset:]
}

// cell returns 0 if data has no cell at the offset.
func cell(data []byte, offset int) uint32 {
	if offset < 0 || offset > len(data)-4 {
		return 0
	}
	return binary.BigEndian.Uint32(data[offset:])
}

func cString(data []byte) string {
	text, _, _ := bytes.Cut(data, []byte{0})
	return string(text)
}

// target is one effect of a parameter, such as "gpios:4", "reg:0=1", "status" or, without a node, "+1-2".
type target struct {
	place
	text string
}

var (
	cellTarget     = regexp.MustCompile(`^([^:=]+):(\d{1,3})(=.*)?$`)
	fragmentSwitch = regexp.MustCompile(`([-+=!])(\d+)`)
)

// targets stops at a lookup table, whose length only a full interpreter could tell.
func (o compiledOverlay) targets(parameter string) (targets []target) {
	for rest := o.nodes["/__overrides__"][parameter]; len(rest) > 4; {
		t := target{text: cString(rest[4:])}
		for node, properties := range o.nodes {
			if bytes.Equal(properties["phandle"], rest[:4]) {
				t.node = node
			}
		}
		if strings.Contains(t.text, "{") {
			break
		}
		rest = after(rest, uint32(4+len(t.text)+1))
		if parts := cellTarget.FindStringSubmatch(t.text); parts != nil {
			t.property = parts[1]
			t.offset, _ = strconv.Atoi(parts[2])
			if parts[3] == "=" { // the value is the next cell
				t.text += strconv.FormatUint(uint64(cell(rest, 0)), 10)
				rest = after(rest, 4)
			}
		}
		targets = append(targets, t)
	}
	return targets
}

// apply changes the overlay as the firmware does for a parameter.
func (o compiledOverlay) apply(parameter, value string) {
	on := isOn(value)
	for _, t := range o.targets(parameter) {
		properties := o.nodes[t.node]
		switch {
		case t.node == "" && t.property != "": // the node is in the Pi's own tree
		case t.node == "":
			for _, s := range fragmentSwitch.FindAllStringSubmatch(t.text, -1) {
				o.switched["/fragment@"+s[2]] = map[string]bool{"+": true, "=": on, "!": !on}[s[1]]
			}
		case t.text == "status":
			properties["status"] = []byte(map[bool]string{true: "okay", false: "disabled"}[on])
		case t.property != "":
			_, number, isFixed := strings.Cut(t.text, "=")
			if !isFixed {
				number = value
			}
			cells := properties[t.property]
			cells = append(cells, make([]byte, max(0, t.offset+4-len(cells)))...)
			binary.BigEndian.PutUint32(cells[t.offset:], uint32(pinOf(number)))
			properties[t.property] = cells
		}
	}
}

// isActive reports whether a node is in a fragment that is applied, and neither it nor a parent is disabled.
func (o compiledOverlay) isActive(node string) bool {
	for at := node; path.Dir(at) != at; at = path.Dir(at) {
		if cString(o.nodes[at]["status"]) == "disabled" {
			return false
		}
	}
	fragment, _, _ := strings.Cut(strings.TrimPrefix(node, "/"), "/")
	on, isSwitched := o.switched["/"+fragment]
	return on || !isSwitched && o.nodes["/"+fragment+"/__overlay__"] != nil
}

func (o compiledOverlay) claim() Claim {
	c := Claim{MovedBy: map[hal.Pin]string{}}
	take := func(at place) {
		cells := o.nodes[at.node][at.property]
		if at.offset+4 <= len(cells) && cell(cells, at.offset) < 28 {
			pin := hal.Pin(cell(cells, at.offset))
			c.pins = append(c.pins, pin)
			c.MovedBy[pin] = max(c.MovedBy[pin], o.movedBy[at])
		}
	}
	for node, properties := range o.nodes {
		for offset := 0; offset < len(properties["brcm,pins"]) && o.isActive(node); offset += 4 {
			take(place{node, "brcm,pins", offset})
		}
	}
	// __fixups__ lists the places at which the overlay refers to each label of the Pi's own tree.
	for label, places := range o.nodes["/__fixups__"] {
		for text := range strings.SplitSeq(string(places), "\x00") {
			parts := strings.Split(text, ":")
			if len(parts) != 3 || !o.isActive(parts[0]) {
				continue
			}
			at := place{node: parts[0], property: parts[1]}
			offset, _ := strconv.ParseUint(parts[2], 10, 16)
			isHeader := label == "gpio" || label == "rp1_gpio"
			switch {
			case isHeader && at.property == "interrupt-parent":
				take(place{at.node, "interrupts", 0})
			case isHeader && at.property != "target":
				at.offset = int(offset) + 4 // the pin follows its controller
				take(at)
			case label == "spi0":
				c.shared = spi0
			default:
				c.pins = append(c.pins, labelPins[label]...)
			}
		}
	}
	return c
}
