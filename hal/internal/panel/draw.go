package panel

import "image"

// Draw sends one window and returns when its last byte is out. The number of bytes depends only on
// the window's size. An *image.RGBA is drawn without allocating.
func (p *Panel) Draw(dst image.Rectangle, src image.Image, from image.Point) error {
	p.lock()
	defer p.unlock()
	if p.closed {
		return wrap(errClosed)
	}
	scan := p.turn.Scan(dst, src, from)
	if scan.Window.Empty() {
		return nil
	}
	if err := p.openWindow(scan.Window); err != nil {
		return wrap(err)
	}
	return wrap(p.sendPixels(scan))
}

func (p *Panel) openWindow(r image.Rectangle) error {
	if err := p.sendRange(cmdColumns, r.Min.X, r.Max.X-1); err != nil {
		return err
	}
	if err := p.sendRange(cmdRows, r.Min.Y, r.Max.Y-1); err != nil {
		return err
	}
	return p.send(cmdWrite)
}

func (p *Panel) sendRange(command byte, first, last int) error {
	return p.send(command, byte(first>>8), byte(first), byte(last>>8), byte(last))
}

// sendPixels converts one transfer at a time, so that the first is on its way at once.
func (p *Panel) sendPixels(s Scan) error {
	size, pack := p.settings.Model.PixelBytes, pack16
	if size == 3 {
		pack = pack18
	}
	transfer := p.buffer[:transferBytes/size*size]
	filled := 0
	for row := range s.Window.Dy() {
		at := s.First + row*s.Down
		for left := s.Window.Dx(); left > 0; {
			if filled == len(transfer) {
				if err := p.conn.Tx(transfer, nil); err != nil {
					return err
				}
				filled = 0
			}
			n := min(left, (len(transfer)-filled)/size)
			pack(transfer[filled:filled+n*size], s.Pix, at, s.Across)
			filled, at, left = filled+n*size, at+n*s.Across, left-n
		}
	}
	return p.conn.Tx(transfer[:filled], nil)
}

// pack16 fills out with RGB565, high byte first, from every step'th pixel.
// The bus idles meanwhile, so each instruction here lengthens a card.
func pack16(out []byte, pix []uint32, at, step int) {
	words := Words[uint16](out)
	for i := range words {
		c := pix[at]
		words[i] = uint16(c&0xF8 | c>>13&0x07 | (c&0x1C00)<<3 | (c&0xF80000)>>11)
		at += step
	}
}

// pack18 fills out with a byte for each colour, of which the chip takes the top six bits.
func pack18(out []byte, pix []uint32, at, step int) {
	for ; len(out) >= 3; out = out[3:] {
		c := pix[at] & 0xFCFCFC
		out[0], out[1], out[2] = byte(c), byte(c>>8), byte(c>>16)
		at += step
	}
}
