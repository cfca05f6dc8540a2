package paint

import (
	"image"

	"halligalli/display/internal/vec"
)

// Cache draws sprites in small steps. It keeps those that are held, and the latest used.
type Cache struct {
	// Photo is opaque. It is here so that items, of which there are thousands, hold no pointer.
	Photo *image.RGBA

	draft   draft
	entries map[Key]*entry
	// loose links the entries that may go: the latest used is loose.older, and the first to go loose.newer.
	// held links the others.
	loose, held  entry
	bytes, limit int
}

type entry struct {
	*vec.Sprite
	key          Key
	isHeld       bool
	newer, older *entry
}

// NewCache makes a cache whose size and steps suit a screen.
func NewCache(screen image.Point) *Cache {
	// A packed sprite grows with its outline more than with its area.
	c := &Cache{entries: map[Key]*entry{}, limit: 256<<10 + 1250*(screen.X+screen.Y)}
	c.draft.rasterizer.Band = max(1600, screen.X*screen.Y/100)
	c.loose.newer, c.loose.older = &c.loose, &c.loose
	c.held.newer, c.held.older = &c.held, &c.held
	return c
}

// Bytes is about how much memory the sprites take, and the most that Trim leaves.
func (c *Cache) Bytes() (used, limit int) { return c.bytes, c.limit }

// Trim drops the sprites that were used longest ago, down to the limit or to those that are held.
func (c *Cache) Trim() {
	for e := c.loose.newer; c.bytes > c.limit && e != &c.loose; e = c.loose.newer {
		e.unlink()
		delete(c.entries, e.key)
		c.bytes -= e.bytes()
	}
}

// Hold reports whether a sprite is drawn, and then keeps it until Release, however long it goes unused.
// If not, it does one step of the work.
func (c *Cache) Hold(key Key) bool {
	if c.take(key) == nil {
		return false
	}
	e := c.entries[key]
	e.unlink()
	e.isHeld = true
	e.link(&c.held)
	return true
}

// Release lets all sprites go again.
func (c *Cache) Release() {
	for e := c.held.newer; e != &c.held; e = c.held.newer {
		e.unlink()
		e.isHeld = false
		e.link(&c.loose)
	}
}

func (e *entry) unlink() { e.newer.older, e.older.newer = e.older, e.newer }

func (e *entry) link(ring *entry) {
	e.newer, e.older = ring, ring.older
	e.newer.older, e.older.newer = e, e
}

func (e *entry) bytes() int {
	const overhead = 320 // of the entry, the Sprite's own fields and the map
	return overhead + e.Bytes()
}

// take gives a sprite, and marks it as the latest used. If it is not drawn yet, take does one step of
// the work and gives nil.
func (c *Cache) take(key Key) *vec.Sprite {
	e, drawn := c.entries[key]
	if drawn {
		if !e.isHeld {
			e.unlink()
			e.link(&c.loose)
		}
		return e.Sprite
	}
	if sprite := c.draft.step(key); sprite != nil {
		e = &entry{Sprite: sprite, key: key}
		c.entries[key] = e
		c.bytes += e.bytes()
		e.link(&c.loose)
	}
	return nil
}

// Covers reports whether all sprites within r are drawn. If not, it does one step of the work.
func (c *Cache) Covers(items []Item, r image.Rectangle) bool {
	items = visible(items, r)
	for i := range items {
		if item := &items[i]; item.kind == sprite && item.Box.Overlaps(r) && c.take(item.Key) == nil {
			return false
		}
	}
	return true
}

func (c *Cache) finished(key Key) (sprite *vec.Sprite) {
	for sprite == nil {
		sprite = c.take(key)
	}
	return sprite
}
