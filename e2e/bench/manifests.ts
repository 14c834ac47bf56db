// What the benchmark writes. Each takes the round's number, so that no cache answers.

export const service = (round: number): string => `apiVersion: v1
kind: Service
metadata:
  name: shop
  namespace: default
  labels:
    app: shop
    round: r${round}
spec:
  type: NodePort
  selector:
    app: shop
  ports:
    - name: http
      port: 80
      targetPort: 8080
    - name: https
      port: 443
      targetPort: 8443
`

const container = (name: string, port: number): string => `        - name: ${name}
          image: registry.example.com/shop/${name}:1.4.2
          args:
            - --listen=:${port}
            - --log-format=json
          ports:
            - name: ${name}
              containerPort: ${port}
          env:
            - name: LOG_LEVEL
              value: info
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: database
                  key: url
          envFrom:
            - configMapRef:
                name: settings
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
            limits:
              cpu: 500m
              memory: 512Mi
          readinessProbe:
            httpGet:
              path: /ready
              port: ${name}
            periodSeconds: 5
          livenessProbe:
            httpGet:
              path: /alive
              port: ${name}
            initialDelaySeconds: 15
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop:
                - ALL
          volumeMounts:
            - name: settings
              mountPath: /etc/shop
              readOnly: true
            - name: scratch
              mountPath: /tmp
`

/** 201 lines. The last is the one that changes, and has no line break, so that typing goes on in it. */
export const deployment = (name: string, round: number): string => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
  namespace: default
  labels:
    app: shop
spec:
  replicas: 3
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      app: shop
  template:
    metadata:
      labels:
        app: shop
      annotations:
        example.com/scrape: 'true'
    spec:
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
      tolerations:
        - key: dedicated
          value: shop
          effect: NoSchedule
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app: shop
      volumes:
        - name: settings
          configMap:
            name: settings
        - name: scratch
          emptyDir: {}
      containers:
${container('web', 8080)}${container('worker', 8081)}${container('metrics', 9090)}      schedulerName: r${round}`
