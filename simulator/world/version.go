package world

import "slices"

// These bound what the cloud remembers. The oldest go first.
const (
	maxVersions     = 200
	maxVersionsSize = MaxWorldSize
)

// Version is content that has been overwritten or deleted. It lasts as long as the object that holds it.
type Version struct {
	// Type and ID name the holder, such as a bucket, and Key what the content was stored under.
	Type, ID, Key string
	Body          string
}

// Remember keeps the old content of a key in holder.
func (c *Cloud) Remember(holder Object, key, body string) {
	kept := c.Versions[max(0, len(c.Versions)+1-maxVersions):]
	for i, size := len(kept)-1, len(body); i >= 0; i-- {
		size += len(kept[i].Body)
		if size > maxVersionsSize {
			kept = kept[i+1:]
			break
		}
	}
	c.Versions = slices.Concat(kept, []Version{{holder.Type, holder.ID, key, body}})
}

// Earlier returns the old contents of a key in holder, oldest first.
func (c *Cloud) Earlier(holder Object, key string) []string {
	var bodies []string
	for _, version := range c.Versions {
		if version.Type == holder.Type && version.ID == holder.ID && version.Key == key {
			bodies = append(bodies, version.Body)
		}
	}
	return bodies
}

func (c *Cloud) forget(kind, id string) {
	held := func(version Version) bool { return version.Type == kind && version.ID == id }
	if slices.ContainsFunc(c.Versions, held) {
		c.Versions = slices.DeleteFunc(slices.Clone(c.Versions), held)
	}
}
