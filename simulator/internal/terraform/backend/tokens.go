package backend

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/lang"
	"tftutor/simulator/world"
)

// DefaultHostname is where HCP Terraform is.
const DefaultHostname = "app.terraform.io"

// Tokens is the file that terraform login writes.
type Tokens struct {
	Credentials map[string]Token `json:"credentials"`
}

// Token is what is stored for one host.
type Token struct {
	Token string `json:"token"`
}

func (h Host) home() string { return cmp.Or(h.Env["HOME"], world.Home) }

// CLIConfigFile returns the name of Terraform's own settings file.
func (h Host) CLIConfigFile() string {
	return cmp.Or(h.Env["TF_CLI_CONFIG_FILE"], path.Join(h.home(), ".terraformrc"))
}

// TokenFile returns the path of the file that terraform login writes.
func (h Host) TokenFile() string {
	return world.Resolve(h.Dir, path.Join(h.home(), ".terraform.d/credentials.tfrc.json"))
}

// Tokens reads the token file. A missing one holds no tokens.
func (h Host) Tokens() (Tokens, error) {
	var tokens Tokens
	if text, _ := h.World.Files.Read(h.TokenFile()); strings.TrimSpace(text) != "" {
		if err := json.Unmarshal([]byte(text), &tokens); err != nil {
			return tokens, fmt.Errorf("%s is damaged: %w", h.TokenFile(), err)
		}
	}
	if tokens.Credentials == nil {
		tokens.Credentials = map[string]Token{}
	}
	return tokens, nil
}

// SaveTokens writes the token file, for its owner's eyes only.
func (h Host) SaveTokens(tokens Tokens) error {
	encoded, _ := json.MarshalIndent(tokens, "", "  ")
	if err := h.World.Files.Create(h.TokenFile(), string(encoded)+"\n"); err != nil {
		return err
	}
	return h.World.Files.Chmod(h.TokenFile(), 0o600)
}

func tokenVariable(hostname string) string {
	return "TF_TOKEN_" + strings.NewReplacer(".", "_", "-", "__").Replace(hostname)
}

// hasToken looks in the environment, the token file and the CLI configuration. Any token is good.
func (h Host) hasToken(hostname string) bool {
	for name, value := range h.Env {
		if strings.EqualFold(name, tokenVariable(hostname)) && value != "" {
			return true
		}
	}
	if tokens, _ := h.Tokens(); tokens.Credentials[hostname].Token != "" {
		return true
	}
	text, _ := h.World.Files.Read(world.Resolve(h.Dir, h.CLIConfigFile()))
	file, diags := lang.NewParser(h.Release).File(".terraformrc", text)
	if diags.HasErrors() {
		return false
	}
	content, _, _ := file.Body.PartialContent(&hcl.BodySchema{Blocks: []hcl.BlockHeaderSchema{{Type: "credentials", LabelNames: []string{"host"}}}})
	for _, block := range content.Blocks {
		if arguments, _ := block.Body.JustAttributes(); block.Labels[0] == hostname && arguments["token"] != nil {
			return true
		}
	}
	return false
}
