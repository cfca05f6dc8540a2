package paint

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/font"
	"halligalli/display/internal/vec"
)

// Cache draws sprites in small steps and keeps the latest used.
type Cache struct {
	// Photo is opaque. It is here so that items, of which there are thousands, hold no pointer.
	Photo *image.RGBA

	rasterizer vec.Rasterizer
	entries    map[Key]*entry
	// ring links the entries: the latest used is ring.older, and the first to go ring.newer.
	ring         entry
	bytes, limit int
}

type entry struct {
	*vec.Sprite
	key Key
	// shapes collects a drawing's layers until there is a Sprite.
	shapes       []vec.Shape
	layers       int
	bytes        int
	newer, older *entry
}

// NewCache makes a cache whose size and steps suit a screen.
func NewCache(screen image.Point) *Cache {
	area := screen.X * screen.Y
	c := &Cache{entries: map[Key]*entry{}, limit: 3<<20 + 4*area}
	c.rasterizer.Band = max(1600, area/100)
	c.ring.newer, c.ring.older = &c.ring, &c.ring
	return c
}

// Bytes is about how much memory the sprites take, and the most that Trim leaves.
func (c *Cache) Bytes() (used, limit int) { return c.bytes, c.limit }

// Trim drops the sprites that were used longest ago, down to the limit.
func (c *Cache) Trim() {
	for c.bytes > c.limit {
		e := c.ring.newer
		e.unlink()
		delete(c.entries, e.key)
		c.bytes -= e.bytes
	}
}

func (e *entry) unlink() { e.newer.older, e.older.newer = e.older, e.newer }

func (e *entry) done() bool { return e.Sprite != nil && e.Done() }

// entryBytes is roughly an entry's weight without its pixels.
const entryBytes = 256

func (c *Cache) use(key Key) *entry {
	e := c.entries[key]
	if e == nil {
		e = &entry{key: key, bytes: entryBytes}
		c.entries[key] = e
		c.bytes += e.bytes
	} else {
		e.unlink()
	}
	e.newer, e.older = &c.ring, c.ring.older
	e.newer.older, e.older.newer = e, e
	return e
}

// Ready reports whether a sprite is drawn. If not, it does one step of the work.
func (c *Cache) Ready(key Key) bool {
	e := c.use(key)
	if e.done() {
		return true
	}
	c.step(e)
	return false
}

// Covers reports whether all sprites within r are drawn. If not, it does one step of the work.
func (c *Cache) Covers(items []Item, r image.Rectangle) bool {
	items = visible(items, r)
	for i := range items {
		if item := &items[i]; item.kind == sprite && item.Box.Overlaps(r) && !c.Ready(item.Key) {
			return false
		}
	}
	return true
}

func (c *Cache) finished(key Key) *vec.Sprite {
	e := c.use(key)
	for !e.done() {
		c.step(e)
	}
	return e.Sprite
}

func (c *Cache) step(e *entry) {
	id, size, halo := art.ID(e.key.Art), int(e.key.Size), int(e.key.Halo)
	switch {
	case e.Sprite != nil:
		c.rasterizer.Step(e.Sprite)
	case id == 0:
		e.Sprite = vec.NewSprite(font.Box(e.key.Char, size, halo).Size(), font.Shapes(e.key.Char, size, halo))
	case e.layers < art.Layers(id):
		e.shapes = append(e.shapes, art.Shapes(id, e.layers, size)...)
		e.layers++
		return
	default:
		e.Sprite, e.shapes = vec.NewSprite(image.Pt(size, size), e.shapes), nil
	}
	weight := entryBytes + e.Bytes()
	c.bytes += weight - e.bytes
	e.bytes = weight
}
