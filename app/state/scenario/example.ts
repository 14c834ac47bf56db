import { NEWEST_RELEASE, type Scenario } from '../../../src/workbench/light.ts'

const EXISTING = `apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  type: NodePort
  selector:
    app: web
  ports:
    - name: http
      port: 80
`

const SUBMITTED = `# Edit me: try port: 80 twice, or clusterIP: None.
${EXISTING}    - name: https
      port: 443
`

/** What the page opens on. */
export const EXAMPLE: Scenario = {
  kubernetes: NEWEST_RELEASE,
  steps: [
    { verb: 'apply', submitted: EXISTING, separately: true },
    { verb: 'apply', submitted: SUBMITTED },
  ],
}
