// Package dbfile reads the rows of a damaged store without SQLite. SQLite finds a row only through the first
// page and the root page of its table. A bad first page hides everything from it, and a bad root page
// a whole table. A second file would not help a store of an earlier release or a copy of the one file.
package dbfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"io"
	"iter"
	"maps"
	"slices"
)

// These are from https://sqlite.org/fileformat2.html. Every store has SQLite's default page size.
const (
	PageBytes = 4096
	// tableLeaf is the first byte of a page that holds rows.
	tableLeaf = 0x0d
	// A row of up to MaxLocal bytes lies in its leaf. A longer row goes on in a chain of overflow pages.
	MaxLocal = PageBytes - 35
	minLocal = (PageBytes-12)*32/255 - 23

	WALHeaderBytes   = 32
	frameHeaderBytes = 24
	FrameBytes       = frameHeaderBytes + PageBytes
)

// maxPages is far above any store's size, and keeps a garbled page number from starting an endless search.
const maxPages = 1 << 16

// Pages are the pages of one store, any of which may be garbage.
type Pages struct {
	Count int64
	// Read returns a page by its number from 1, or nil if it cannot be read.
	Read func(number int64) []byte
}

// InFiles takes each page from the WAL if it is there, and otherwise from the file of the given size.
func InFiles(file io.ReaderAt, size int64, wal io.ReaderAt) Pages {
	offsets := committedFrames(wal)
	count := size / PageBytes
	for number := range offsets {
		count = max(count, min(number, maxPages))
	}
	read := func(number int64) []byte {
		if offset, isInWAL := offsets[number]; isInWAL {
			return readAt(wal, offset, PageBytes)
		}
		return readAt(file, (number-1)*PageBytes, PageBytes)
	}
	return Pages{Count: count, Read: read}
}

// CommittedPages returns how many different pages the complete transactions in a WAL have changed.
func CommittedPages(wal io.ReaderAt) int { return len(committedFrames(wal)) }

// committedFrames returns the offset of each page's latest committed version in a WAL.
func committedFrames(wal io.ReaderAt) map[int64]int64 {
	committed := map[int64]int64{}
	pending := map[int64]int64{}
	header := readAt(wal, 0, WALHeaderBytes)
	for offset := int64(WALHeaderBytes); header != nil; offset += FrameBytes {
		frame := readAt(wal, offset, FrameBytes)
		// A frame with other salts than the header's is left over from before the WAL was restarted.
		if frame == nil || !bytes.Equal(frame[8:16], header[16:24]) {
			break
		}
		pending[bigEndian(frame[:4])] = offset + frameHeaderBytes
		isCommit := bigEndian(frame[4:8]) != 0
		if isCommit {
			maps.Copy(committed, pending)
			clear(pending)
		}
	}
	return committed
}

// readAt returns nil unless all the bytes can be read.
func readAt(r io.ReaderAt, offset int64, length int) []byte {
	data := make([]byte, length)
	if n, _ := r.ReadAt(data, offset); n < length {
		return nil
	}
	return data
}

// Rows returns whatever reads as a row, from every table but the schema. A row's first value is its id. It takes
// the pages in the order of their first ids, since SQLite fills a new table's pages only if the ids rise.
func (p Pages) Rows() iter.Seq[[]any] {
	var leaves []int64
	firstIDs := map[int64]int64{}
	for number := int64(2); number <= p.Count; number++ {
		for first := range p.leaf(number) {
			leaves = append(leaves, number)
			firstIDs[number] = first[0].(int64)
			break
		}
	}
	slices.SortStableFunc(leaves, func(a, b int64) int { return cmp.Compare(firstIDs[a], firstIDs[b]) })
	return func(yield func([]any) bool) {
		for _, number := range leaves {
			for r := range p.leaf(number) {
				if !yield(r) {
					return
				}
			}
		}
	}
}

// leaf returns the intact rows of a page, if it is a page that holds rows.
func (p Pages) leaf(number int64) iter.Seq[[]any] {
	return func(yield func([]any) bool) {
		page := p.Read(number)
		if page == nil || page[0] != tableLeaf {
			return
		}
		rowCount := bigEndian(page[3:5])
		offsets := cursor{rest: page[8:]}
		for range rowCount {
			offset := bigEndian(offsets.take(2))
			if offsets.failed || offset >= PageBytes {
				return
			}
			r := p.cell(page[offset:])
			if r != nil && !yield(r) {
				return
			}
		}
	}
}

// cell returns the row at the start of data, or nil if it is not intact.
func (p Pages) cell(data []byte) []any {
	c := cursor{rest: data}
	size := c.varint()
	id := c.varint()
	record := bytes.Clone(c.take(localBytes(size)))
	for int64(len(record)) < size {
		overflow := p.Read(bigEndian(c.take(4)))
		if c.failed || overflow == nil || size > p.Count*PageBytes {
			return nil
		}
		missing := size - int64(len(record))
		record = append(record, overflow[4:4+min(missing, PageBytes-4)]...)
		c = cursor{rest: overflow} // it begins with the number of the next overflow page
	}
	r := decodeRecord(record)
	if r != nil {
		r[0] = id // SQLite stores NULL in the column that holds the id
	}
	return r
}

// localBytes is how much of a row of the given size lies in its leaf.
func localBytes(size int64) int64 {
	if size <= MaxLocal {
		return size
	}
	local := minLocal + (size-minLocal)%(PageBytes-4)
	if local > MaxLocal {
		return minLocal
	}
	return local
}

// decodeRecord knows the types that a store uses: NULL, whole numbers from 0, and text.
// It returns nil for anything else.
func decodeRecord(record []byte) (r []any) {
	values := cursor{rest: record}
	headerBytes := values.varint()
	alreadyRead := int64(len(record) - len(values.rest))
	types := cursor{rest: values.take(headerBytes - alreadyRead)}
	for len(types.rest) > 0 {
		serialType := types.varint()
		switch {
		case serialType == 0:
			r = append(r, nil)
		case serialType <= 4:
			r = append(r, bigEndian(values.take(serialType)))
		case serialType <= 6:
			r = append(r, bigEndian(values.take(2*serialType-4)))
		case serialType == 8 || serialType == 9:
			r = append(r, serialType-8)
		case serialType >= 13 && serialType%2 == 1:
			r = append(r, string(values.take((serialType-13)/2)))
		default:
			return nil
		}
	}
	if types.failed || values.failed || len(values.rest) > 0 {
		return nil
	}
	return r
}

// A cursor reads bytes that may be garbage. Once a read has failed, it returns nothing more.
type cursor struct {
	rest   []byte
	failed bool
}

func (c *cursor) take(count int64) []byte {
	if count < 0 || count > int64(len(c.rest)) {
		*c = cursor{failed: true}
		return nil
	}
	taken := c.rest[:count]
	c.rest = c.rest[count:]
	return taken
}

// varint reads up to five bytes, which is enough for any id or size in a store.
func (c *cursor) varint() (value int64) {
	for range 5 {
		next := bigEndian(c.take(1))
		value = value<<7 | next&0x7f
		if next < 0x80 {
			return value
		}
	}
	*c = cursor{failed: true}
	return 0
}

func bigEndian(data []byte) int64 {
	var padded [8]byte
	copy(padded[8-len(data):], data)
	return int64(binary.BigEndian.Uint64(padded[:]))
}
