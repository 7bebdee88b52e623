package google

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"tftutor/simulator/internal/cloud/providers/cloud"
	"tftutor/simulator/internal/terraform/diag"
)

// imageProject returns the public project that publishes an image or a family, or "".
func imageProject(name string) string {
	system, _, _ := strings.Cut(name, "-")
	return text{"debian": "debian-cloud", "ubuntu": "ubuntu-os-cloud", "cos": "cos-cloud", "centos": "centos-cloud", "rhel": "rhel-cloud",
		"rocky": "rocky-linux-cloud", "windows": "windows-cloud", "sles": "suse-cloud", "fedora": "fedora-coreos-cloud"}[system]
}

// imageLink returns the self link of an image or of a family's newest image, however it is spelt, or "" if there is none.
func imageLink(c *call, given string) string {
	parts := slices.DeleteFunc(strings.Split(strings.TrimPrefix(given, computeURL), "/"), func(part string) bool {
		return part == "projects" || part == "global" || part == "images" || part == "family"
	})
	name := path.Base(given)
	project := imageProject(name)
	switch {
	case project == "" && c.First("google_compute_image", "name", name) == nil:
		return ""
	case project == "":
		return c.Expand(computeURL+"projects/{project}/global/images/") + name
	case len(parts) > 2 || len(parts) == 2 && parts[0] != project:
		return ""
	}
	if dated, _ := regexp.MatchString(`-v\d{8}$`, name); !dated {
		name = cmp.Or(text{"debian-11": "debian-11-bullseye-v20220822", "debian-12": "debian-12-bookworm-v20251209"}[name], name+"-v20251209")
	}
	return computeURL + "projects/" + project + "/global/images/" + name
}

func imageSource() *model {
	return &model{
		Fill: text{"status": "READY", "disk_size_gb": "10", "image_id": "5{digits:18}"},
		Look: func(c *call) error {
			wanted := cmp.Or(c.Object.String("name"), c.Object.String("family"))
			if wanted == "" {
				return diag.NotSimulated("finding an image by filter")
			}
			link := imageLink(c, path.Join(c.Object.String("project"), wanted))
			if link == "" {
				return diag.Error("error retrieving image information: googleapi: Error 404: The resource '"+wanted+"' was not found, notFound",
					"Try family = \"debian-12\" with project = \"debian-cloud\".")
			}
			id := strings.TrimPrefix(link, computeURL)
			for name, value := range (text{"self_link": link, "id": id, "name": path.Base(link), "project": strings.Split(id, "/")[1]}) {
				c.Object.SetString(name, value)
			}
			return nil
		},
	}
}

func zonesSource() *model {
	return &model{
		Fill: text{"id": "projects/{project}/regions/{region}", "project": "{project}"},
		Look: func(c *call) error {
			if c.Region == "" {
				return diag.Error("Cannot determine region: set in this resource, or set provider-level 'region' or 'zone'.", "Neither block names a region.")
			}
			var names []string
			for _, letter := range cmp.Or(text{"us-central1": "abcf", "us-east1": "bcd", "europe-west1": "bcd"}[c.Region], "abc") {
				names = append(names, c.Region+"-"+string(letter))
			}
			cloud.SetStrings(c.Object, "names", names...)
			return nil
		},
	}
}
