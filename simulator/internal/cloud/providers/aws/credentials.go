package aws

import (
	"cmp"
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/provider/kit"
	"tftutor/simulator/world"
)

// HasCredentials reports whether a provider or a backend can sign in, given the settings of its block.
func HasCredentials(w *world.World, env map[string]string, settings kit.Object) bool {
	return !w.Cloud.SignedOut || settings.String("access_key") != "" || env["AWS_ACCESS_KEY_ID"] != "" && env["AWS_SECRET_ACCESS_KEY"] != "" ||
		profileOf(w, env, settings).setting("aws_access_key_id") != ""
}

// profile is a section of the shared credentials and config files.
type profile struct {
	world *world.World
	name  string
	files []string
}

// profileOf takes each choice from the block, or else from the environment, or else AWS's default.
func profileOf(w *world.World, env map[string]string, settings kit.Object) profile {
	files := func(listed []string, fallbacks ...string) []string {
		if len(listed) == 0 {
			return []string{cmp.Or(fallbacks...)}
		}
		return listed
	}
	return profile{w, cmp.Or(settings.String("profile"), env["AWS_PROFILE"], "default"), slices.Concat(
		files(settings.Strings("shared_credentials_files"), settings.String("shared_credentials_file"), env["AWS_SHARED_CREDENTIALS_FILE"], "~/.aws/credentials"),
		files(settings.Strings("shared_config_files"), env["AWS_CONFIG_FILE"], "~/.aws/config"),
	)}
}

func (p profile) setting(name string) string {
	for _, file := range p.files {
		if rest, inHome := strings.CutPrefix(file, "~/"); inHome {
			file = world.Home + "/" + rest
		}
		content, _ := p.world.Files.Read(world.Resolve(p.world.Dir, file)) // a file that is not there has no profiles
		section := ""
		for line := range strings.Lines(strings.TrimPrefix(content, "\ufeff")) {
			line = strings.TrimSpace(line)
			if strings.HasPrefix(line, "[") {
				section = strings.TrimPrefix(strings.Trim(line, "[] "), "profile ")
			} else if key, value, ok := strings.Cut(line, "="); ok && section == p.name && strings.TrimSpace(key) == name {
				return strings.TrimSpace(value)
			}
		}
	}
	return ""
}
