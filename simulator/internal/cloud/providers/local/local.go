// Package local simulates hashicorp/local on the world's files. As with the real provider, a file
// whose content was changed counts as deleted.
package local

import (
	"encoding/base64"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/lang/funcs"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/provider/kit"
	"tftutor/simulator/world"
)

// New returns the provider.
func New() provider.Provider {
	return kit.New(kit.Definition{
		Dialect:   kit.Framework,
		Resources: kit.Types{"local_file": plainFile, "local_sensitive_file": sensitiveFile},
		Data: kit.Types{
			"local_file":           func() *kit.Type { return fileSource(false) },
			"local_sensitive_file": func() *kit.Type { return fileSource(true) },
		},
	})
}

// checksums returns the attributes that are worked out from a file's content.
func checksums(content string) map[string]string {
	sums := map[string]string{}
	for name, digest := range funcs.Digests() {
		sums["content_"+name] = digest(content)
	}
	sums["id"] = sums["content_sha1"]
	return sums
}

func setChecksums(object kit.Object, content string) {
	for name, sum := range checksums(content) {
		object.SetString(name, sum)
	}
}

// fileAttributes returns what every type has. The content is computed in a data source.
func fileAttributes(sensitive, computed bool) kit.Attributes {
	attributes := kit.Attributes{"filename": kit.Required(cty.String)}
	for name := range checksums("") {
		attributes[name] = kit.Computed(cty.String)
	}
	for _, name := range []string{"content", "content_base64"} {
		attributes[name] = kit.Optional(cty.String)
		if computed {
			attributes[name] = kit.Computed(cty.String)
		}
		attributes[name].Sensitive = sensitive
	}
	return attributes
}

func filePath(c *kit.Call) string { return world.Resolve(c.Dir, c.Object.String("filename")) }

func fileSource(sensitive bool) *kit.Type {
	return &kit.Type{
		Schema: kit.Schema(fileAttributes(sensitive, true)),
		Read: func(c *kit.Call) error {
			content, err := c.World.Files.Read(filePath(c))
			if err != nil {
				return diag.Error("Read local file data source error",
					"The file cannot be read: %s.\n\nA data source reads what already exists. If a resource writes this file, "+
						"refer to that resource's filename, so that Terraform waits for it.", err)
			}
			c.Object.SetString("content", strings.ToValidUTF8(content, "\uFFFD"))
			c.Object.SetString("content_base64", base64.StdEncoding.EncodeToString([]byte(content)))
			setChecksums(c.Object, content)
			return nil
		},
	}
}
