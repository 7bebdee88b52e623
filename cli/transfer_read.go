package cli

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"

	"tftutor/progress"
	"tftutor/quiz/anki"
)

// readInput reads a file to import. One that is too large is refused by its size, or as soon as it proves so.
func readInput(host Host, name string) ([]byte, error) {
	const piece = 64 << 10
	in, size := host.In, int64(0)
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, errors.Unwrap(err)
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return nil, err
		}
		in, size = file, info.Size()
	}
	reader := bufio.NewReaderSize(in, piece)
	start, err := reader.Peek(piece)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	limit, tooLarge := anki.SizeLimit(start)
	if progress.IsExport(start) {
		limit, tooLarge = anki.MaxFileSize, errors.New("it is over the limit of 256 MiB for a progress export")
	}
	if size > limit {
		return nil, tooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, size+piece))
	if _, err := data.ReadFrom(io.LimitReader(reader, limit)); err != nil {
		return nil, err
	}
	if _, err := reader.ReadByte(); err == nil {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}
