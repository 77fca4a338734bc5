export default { build: { rolldownOptions: { input: ["plain.html", "vue.html"] } } };
